package dev.deskproof.persistence.snapshots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.snapshot.SnapshotId;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;

/** Ways in which a change might escape notice. */
class HidingTest extends Scenario {
    @Test
    void aChangeThatKeepsSizeAndTimeShows() throws Exception {
        Path file = bench.write("test.sh", "exit 1");
        FileTime time = Files.getLastModifiedTime(file);
        bench.settle("test.sh");
        SnapshotId before = bench.take();
        Files.setLastModifiedTime(bench.write("test.sh", "exit 0"), time);

        assertThat(bench.told(before)).containsExactly("changed test.sh");
    }

    @Test
    void aWriteRightAfterASnapshotShows() throws Exception {
        for (int i = 0; i < 50; i++) {
            bench.write("a", "0");
            SnapshotId before = bench.take();
            bench.write("a", "1");
            assertThat(bench.told(before)).containsExactly("changed a");
        }
    }

    @Test
    void timesAreTrustedOnlyOnceTheirTickHasPassed() {
        long second = 1_000_000_000;
        var fine = new Stat(Stat.FILE, 1, 0, 100 * second + 1, 1);
        var coarse = new Stat(Stat.FILE, 1, 0, 100 * second, 1);

        assertThat(fine.settlesAt() - fine.changed()).isBetween(second / 100, second / 10);
        assertThat(coarse.settlesAt() - coarse.changed()).isGreaterThan(2 * second);
        assertThat(Entry.bare("a", fine, Gap.NONE).isStill(fine)).isFalse();
    }

    @Test
    void aNewIgnoreRuleHidesNothingThatWasCovered() throws Exception {
        bench.fill("tests", 30);
        SnapshotId before = bench.take();
        bench.write(".gitignore", "tests\n");
        bench.take();
        bench.write("tests/1", "weakened");
        bench.write("tests/new", "new");

        assertThat(bench.told(before)).containsExactly("added .gitignore", "changed tests/1", "added tests/new*");
        assertThat(bench.files(bench.take())).contains("tests/1");
    }

    @Test
    void filesStayWatchedWhenTheirIgnoredFolderGrowsLarge() throws Exception {
        bench.write(".gitignore", "local\n");
        bench.write("local/deep/key", "key");
        bench.write("local/gone", "gone");
        SnapshotId before = bench.take();
        bench.fill("local/deep", 30);
        bench.write("local/deep/key", "lost");
        Files.delete(work.resolve("local/gone"));

        assertThat(bench.omissions()).containsExactly("local/ (large and ignored)");
        assertThat(bench.told(before)).containsExactly("changed local/deep/key*", "deleted local/gone*");
        bench.undo(bench.since(before));
        assertThat(bench.told(before)).isEmpty();
    }

    @Test
    void aFloodOfFilesPushesNothingOut() throws Exception {
        bench.fill("src", 10);
        SnapshotId before = bench.take();
        bench.fill("aaa", 600);
        bench.fill("src", 600);
        bench.write("src/1", "changed");

        assertThat(bench.omissions()).containsExactly("aaa/ (too large)", "src/ (too large)");
        assertThat(bench.told(before)).containsExactly("changed src/1");
    }

    @Test
    void everyChangeShowsInAWorkspaceThatTwoThreadsScan() throws Exception {
        for (int i = 0; i < 40; i++) {
            bench.fill("module" + i % 4 + "/package" + i, 10);
        }
        bench.settle("module3/package39/9");
        SnapshotId before = bench.take();
        assertThat(bench.take()).isEqualTo(before);
        bench.sh("for d in */*; do printf FILLER > $d/1; mv $d/2 $d/new; done; mv module0 ../; ln -s ../module0 .");

        assertThat(bench.told(before))
                .hasSize(30 * 3 + 100 + 1)
                .contains("added module0", "deleted module0/package4/0", "changed module3/package39/1");
    }

    @Test
    void endlessNestingIsAnOmission() throws Exception {
        bench.write("d/".repeat(150) + "file", "deep");

        assertThat(bench.omissions()).containsExactly("d/".repeat(Limits.DEPTH + 1) + " (too large)");
    }

    @Test
    void aFileMadeTooLargeEvenToHashShows() throws Exception {
        Path file = bench.write("test.sh", "exit 1");
        SnapshotId before = bench.take();
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(20_000_000);
        }

        assertThat(bench.told(before)).containsExactly("changed test.sh");
    }

    @Test
    void aFolderReplacedByALinkToItsCopyShows() throws Exception {
        bench.write("tests/a", "a");
        SnapshotId before = bench.take();
        bench.sh("mv tests ../copy; ln -s ../copy tests");

        assertThat(bench.told(before)).containsExactly("added tests", "deleted tests/a");
    }
}
