package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.SnapshotId;
import java.io.BufferedReader;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProcessesTest extends Scenario {
    @Test
    void snapshotsTakenBesideAProcessAndBeforeItsKillStayWhole() throws Exception {
        bench.write("steady", "steady");
        var ids = new CopyOnWriteArrayList<SnapshotId>();
        for (int round = 0; round < 3; round++) {
            Process child = bench.start(java("churn"));
            try (BufferedReader lines = child.inputReader(UTF_8);
                    var threads = Executors.newVirtualThreadPerTaskExecutor()) {
                ids.add(new SnapshotId(lines.readLine()));
                for (Future<SnapshotId> taken :
                        threads.invokeAll(Collections.<Callable<SnapshotId>>nCopies(3, bench::take))) {
                    ids.add(taken.get());
                }
                Path journal = bench.archive().resolveSibling("snapshots.db-journal");
                while (child.isAlive() && !Files.exists(journal)) {
                    Thread.onSpinWait();
                }
                assertThat(child.isAlive()).isTrue();
            } finally {
                child.destroyForcibly().waitFor();
            }
        }
        ids.add(bench.take());

        for (SnapshotId id : ids) {
            assertThat(bench.files(id)).contains("steady");
            for (FileVersion version :
                    bench.snapshots.files(work, id, path -> true).values()) {
                Path copy = bench.root.resolve("copy");
                try (InputStream content = bench.snapshots.open(work, version)) {
                    Files.copy(content, copy, StandardCopyOption.REPLACE_EXISTING);
                }
                assertThat(Bench.sha256(copy)).isEqualTo(version.sha256());
            }
        }
    }

    @Test
    void librariesAreLoadedOnlyWhenTheyAreNeeded() throws Exception {
        assertThat(bench.run(java("take", "-verbose:class")))
                .contains("snapshots.Cover ")
                .doesNotContain("org.sqlite", "org.eclipse.jgit", "snapshots.Hashing ");

        bench.write("src/a", "a");
        assertThat(bench.run(java("take", "-verbose:class")))
                .contains("org.sqlite")
                .doesNotContain("org.eclipse.jgit", "org.jooq");
    }

    @Test
    void makingAFileOrFolderUnreadableHidesNothing() throws Exception {
        assertThat(bench.run(confined("unreadable", "--cap-drop", "ALL"))).isEmpty();
    }

    @Test
    void aFullDiskLeavesEarlierSnapshotsWhole() throws Exception {
        assertThat(bench.run(confined("full", "--size", "1000000", "--tmpfs", bench.data.toString())))
                .isEmpty();
    }

    /** Bubblewrap takes away root's right to read everything, and makes small disks. */
    private List<String> confined(String scenario, String... options) {
        Bench.assumeInstalled("bwrap");
        return Stream.of(List.of("bwrap", "--dev-bind", "/", "/"), List.of(options), java(scenario))
                .flatMap(List::stream)
                .toList();
    }

    private List<String> java(String scenario, String... options) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-Dorg.sqlite.tmpdir=" + bench.root,
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(options));
        command.addAll(List.of(Child.class.getName(), scenario, bench.root.toString()));
        return command;
    }
}
