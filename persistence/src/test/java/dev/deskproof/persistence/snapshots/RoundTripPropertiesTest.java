package dev.deskproof.persistence.snapshots;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.snapshot.Snapshots.Restored;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripPropertiesTest {
    enum Kind {
        WRITE,
        LINK,
        CHMOD,
        DELETE,
        FOLDER,
        SNAPSHOT
    }

    record Edit(Kind kind, String path, String text) {}

    /** Few names, so that files, links and folders keep taking each other's places. */
    @Provide
    Arbitrary<List<Edit>> edits() {
        Arbitrary<String> paths = Arbitraries.of("a", "b", "c d", "target", ".gitignore")
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(names -> String.join("/", names));
        Arbitrary<Kind> kinds = Arbitraries.oneOf(Arbitraries.just(Kind.WRITE), Arbitraries.of(Kind.class));
        return Combinators.combine(kinds, paths, Arbitraries.of("a", "b", "..", "../a", "*", "missing"))
                .as(Edit::new)
                .list()
                .ofMaxSize(8);
    }

    @Property(seed = "20270102", tries = 300)
    void undoGivesTheEarlierTreeAndRedoTheLater(@ForAll("edits") List<Edit> earlier, @ForAll("edits") List<Edit> later)
            throws Exception {
        Path root = Files.createTempDirectory("snapshots");
        try {
            var bench = new Bench(root);
            perform(bench, earlier);
            Map<Path, String> first = files(bench);
            SnapshotId before = bench.take();
            perform(bench, later);
            Map<Path, String> second = files(bench);
            List<FileChange> changes = bench.since(before);

            assertThat(changes.stream().map(FileChange::path).toList())
                    .isEqualTo(Stream.concat(first.keySet().stream(), second.keySet().stream())
                            .filter(path -> !Objects.equals(first.get(path), second.get(path)))
                            .map(Path::toString)
                            .distinct()
                            .sorted()
                            .toList());
            assertThat(bench.undo(changes).values()).allMatch(Restored.DONE::equals);
            assertThat(files(bench)).isEqualTo(first);
            assertThat(bench.since(before)).isEmpty();
            assertThat(bench.undo(changes).values()).allMatch(Restored.ALREADY::equals);
            assertThat(bench.redo(changes).values()).allMatch(Restored.DONE::equals);
            assertThat(files(bench)).isEqualTo(second);
        } finally {
            remove(root);
        }
    }

    private static Map<Path, String> files(Bench bench) throws Exception {
        Map<Path, String> tree = bench.tree();
        tree.values().removeIf(what -> what.endsWith(" folder"));
        return tree;
    }

    private static void perform(Bench bench, List<Edit> edits) throws Exception {
        for (Edit edit : edits) {
            Path path = bench.work.resolve(edit.path());
            makeFolder(path.getParent());
            switch (edit.kind()) {
                case WRITE ->
                    Files.writeString(Files.isRegularFile(path, NOFOLLOW_LINKS) ? path : remove(path), edit.text());
                case LINK -> Files.createSymbolicLink(remove(path), Path.of(edit.text()));
                case CHMOD -> {
                    if (Files.exists(path, NOFOLLOW_LINKS) && !Files.isSymbolicLink(path)) {
                        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwxr-----"));
                    }
                }
                case DELETE -> remove(path);
                case FOLDER -> makeFolder(path);
                case SNAPSHOT -> bench.take();
            }
        }
    }

    private static void makeFolder(Path path) throws IOException {
        if (path.getParent() != null) {
            makeFolder(path.getParent());
        }
        if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
            Files.createDirectory(remove(path));
        }
    }

    private static Path remove(Path path) throws IOException {
        if (Files.exists(path, NOFOLLOW_LINKS)) {
            try (Stream<Path> all = Files.walk(path)) {
                for (Path each : all.toList().reversed()) {
                    Files.delete(each);
                }
            }
        }
        return path;
    }
}
