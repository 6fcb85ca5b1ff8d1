package dev.deskproof.system;

import dev.deskproof.cli.demo.TemporaryFolder;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import dev.deskproof.persistence.SqliteStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times snapshots of a repository of 20,000 files and 200 MB, beside git. */
public final class SnapshotBenchmark {
    private static final int FOLDERS = 1000;
    private static final int FILES = 20_000;
    private static final int MEAN_BYTES = 10_000;
    private static final int FIRST_LAPS = 3;
    private static final int LAPS = 21;
    private static final long QUOTA = 2_000_000_000;

    private interface Job {
        void run() throws Exception;
    }

    private final Path root;
    private final Path work;
    private final Random random = new Random(1);
    private final Map<String, List<Double>> millis = new LinkedHashMap<>();

    private SnapshotBenchmark(Path root) {
        this.root = root;
        this.work = root.resolve("repository");
    }

    public static void main(String[] args) throws Exception {
        try (var folder = new TemporaryFolder("deskproof-benchmark-")) {
            run(folder.path());
        }
    }

    /** Prints medians and ranges. It leaves about 1 GB in the folder. */
    public static void run(Path folder) throws Exception {
        var benchmark = new SnapshotBenchmark(folder.toRealPath());
        benchmark.writeFiles();
        for (int lap = 0; lap < FIRST_LAPS; lap++) {
            benchmark.timeFirst(lap);
        }
        benchmark.timeSmallChanges();
        benchmark.millis.forEach((what, laps) -> {
            Collections.sort(laps);
            System.out.printf(
                    "%-40s %8.1f ms  (%.1f to %.1f)%n",
                    what, laps.get(laps.size() / 2), laps.getFirst(), laps.getLast());
        });
    }

    private void writeFiles() throws IOException {
        List<String> words = IntStream.range(0, 2000)
                .mapToObj(_ -> Long.toString(random.nextLong(1L << 30), 36))
                .toList();
        for (int i = 0; i < FILES; i++) {
            var text = new StringBuilder();
            int size = random.nextInt(2 * MEAN_BYTES);
            while (text.length() < size) {
                text.append(words.get(random.nextInt(words.size()))).append(random.nextInt(8) == 0 ? '\n' : ' ');
            }
            Files.createDirectories(file(i).getParent());
            Files.writeString(file(i), text);
        }
        Files.writeString(work.resolve(".gitignore"), "*.log\n/build/\n.env\n");
    }

    private Path file(int number) {
        int folder = number % FOLDERS;
        return work.resolve("module" + folder / 25 + "/src/package" + folder + "/File" + number + ".java");
    }

    private void timeFirst(int lap) throws Exception {
        if (lap > 0) {
            Files.move(work.resolve(".git"), root.resolve("git" + lap));
        }
        git("init", "-q");
        time("git add -A into an empty repository", () -> git("add", "-A"));
        try (var store = SqliteStore.open(root.resolve("snapshots" + lap))) {
            time("first snapshot", () -> take(store));
        }
    }

    private void timeSmallChanges() throws Exception {
        git("-c", "user.name=B", "-c", "user.email=b@example.com", "-c", "gc.auto=0", "commit", "-qm", "All");
        try (var store = SqliteStore.open(root.resolve("snapshots0"))) {
            var ids = new ArrayList<>(List.of(take(store)));
            for (int lap = 0; lap < LAPS; lap++) {
                for (int i = 0; i < 3; i++) {
                    Files.writeString(file(random.nextInt(FILES)), "changed\n", StandardOpenOption.APPEND);
                }
                Files.writeString(file(FILES + lap), "added\n");
                time("git status after a small change", () -> git("status", "--porcelain"));
                time("snapshot after a small change", () -> ids.add(take(store)));
                time("snapshot with no change", () -> take(store));
                time(
                        "changes between the last two",
                        () -> store.snapshots().changes(work, ids.get(ids.size() - 2), ids.getLast()));
            }
        }
    }

    private SnapshotId take(SqliteStore store) throws InterruptedException {
        Places places = store.folders().placesOf(new ConversationId("benchmark"), work, root.resolve("home"));
        return store.snapshots()
                .take(new PathPolicy(places, List.of(), false), QUOTA, Set::of)
                .id();
    }

    private void git(String... args) throws Exception {
        var builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(args)).toList())
                .directory(work.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().clear();
        if (builder.start().waitFor() != 0) {
            throw new IllegalStateException("git " + String.join(" ", args) + " failed");
        }
    }

    private void time(String what, Job job) throws Exception {
        long start = System.nanoTime();
        job.run();
        millis.computeIfAbsent(what, _ -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
    }
}
