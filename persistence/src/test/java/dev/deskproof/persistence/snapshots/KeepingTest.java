package dev.deskproof.persistence.snapshots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.snapshot.Snapshots.Restored;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.DriverManager;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeepingTest extends Scenario {
    @Test
    void theOldestSnapshotsMakeRoomButNotThoseInUse() throws Exception {
        bench.quota = 4_000_000;
        var ids = new ArrayList<SnapshotId>();
        var versions = new ArrayList<FileVersion>();
        for (int i = 0; i < 8; i++) {
            bench.write("file", 1_100_000, i);
            assertThat(bench.omissions()).isEmpty();
            ids.add(bench.take());
            versions.add(bench.snapshots.look(bench.policy(false), "file").orElseThrow());
            bench.inUse.add(ids.getFirst());
        }

        assertThat(Files.size(bench.archive())).isLessThan(bench.quota);
        assertThat(bench.told(ids.get(6))).containsExactly("changed file");
        assertThatThrownBy(() -> bench.since(ids.get(5)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("no longer kept");
        assertThatThrownBy(() -> bench.snapshots.open(work, versions.get(1))).hasMessageContaining("not kept");
        assertThat(bench.redo(List.of(new FileChange("file", versions.getLast(), versions.get(1), false))))
                .containsValue(Restored.NOT_KEPT);
        assertThat(bench.undo(bench.since(ids.getFirst()))).containsValue(Restored.DONE);
        try (InputStream content = bench.snapshots.open(work, versions.getFirst())) {
            assertThat(content).hasBinaryContent(Files.readAllBytes(work.resolve("file")));
        }
    }

    @Test
    void whatDoesNotFitIsOverQuotaUntilThereIsRoom() throws Exception {
        bench.quota = 1_000_000;
        bench.write("file", 800_000, 1);
        SnapshotId before = bench.take();
        bench.inUse.add(before);
        Path file = bench.write("file", 800_000, 2);
        bench.write("source", "small");

        assertThat(bench.omissions()).containsExactly("file (over quota)");
        assertThat(bench.since(before).getFirst().after().sha256()).isEqualTo(Bench.sha256(file));
        assertThat(bench.take()).isEqualTo(bench.take());
        bench.inUse.clear();
        assertThat(bench.omissions()).isEmpty();
    }

    @Test
    void aFileThatOnlyGotRoomIsNoChange() throws Exception {
        bench.quota = 1000;
        bench.write("file", 5000, 1);
        SnapshotId before = bench.take();
        assertThat(bench.omissions()).containsExactly("file (over quota)");
        bench.quota = 1_000_000;

        assertThat(bench.omissions()).isEmpty();
        assertThat(bench.told(before)).isEmpty();
    }

    @Test
    void whatIsInUseIsAskedOnlyWhenRoomIsNeeded() throws Exception {
        bench.write("a", "a");
        var asked = new AtomicBoolean();
        bench.snapshots.take(bench.policy(false), bench.quota, () -> {
            asked.set(true);
            return Set.of();
        });

        assertThat(asked).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"5, true, true", "20, false, true", "20, true, false", "100, false, false"})
    void abandonedWorkspacesGiveTheirSpaceBack(int days, boolean removed, boolean kept) throws Exception {
        bench.write("a", "a");
        bench.take();
        Path archive = bench.archive();
        try (Stream<Path> files = Files.walk(bench.data)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofDays(days))));
            }
        }
        bench.sh(removed ? "rm -r ../work" : "true");
        var other = new Bench(bench.root, "other");
        other.write("b", "b");
        other.take();

        assertThat(Files.exists(archive.getParent())).isEqualTo(kept);
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws Exception {
        bench.write("a", "a");
        bench.take();
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + bench.archive());
                var statement = connection.createStatement()) {
            statement.execute("PRAGMA user_version = 2");
        }
        String bytes = Bench.sha256(bench.archive());
        bench.write("b", "b");

        assertThatThrownBy(bench::take).isInstanceOf(ProblemException.class).hasMessageContaining("newer Deskproof");
        assertThat(Bench.sha256(bench.archive())).isEqualTo(bytes);
    }

    @Test
    void aDamagedArchiveNamesItsRemedy() throws Exception {
        bench.write("a", "a");
        bench.take();
        Files.writeString(bench.archive(), "not a database".repeat(100));

        assertThatThrownBy(bench::take).isInstanceOf(ProblemException.class).hasMessageContaining("Delete that file");
        Files.delete(bench.archive());
        assertThat(bench.files(bench.take())).containsExactly("a");
    }

    @Test
    void aWaitForAnotherSnapshotCanBeInterrupted() throws Exception {
        bench.write("a", "a");
        bench.take();
        try (var other = new Archive(bench.archive())) {
            other.beginWriting();
            var taking = new FutureTask<>(bench::take);
            Thread thread = Thread.ofPlatform().start(taking);
            while (thread.isAlive() && thread.getState() != Thread.State.TIMED_WAITING) {
                Thread.onSpinWait();
            }
            thread.interrupt();

            assertThatThrownBy(taking::get).hasCauseInstanceOf(InterruptedException.class);
        }
    }
}
