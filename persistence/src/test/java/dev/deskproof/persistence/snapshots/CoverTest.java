package dev.deskproof.persistence.snapshots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.workspace.PathPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoverTest extends Scenario {
    @Test
    void anEmptyFolderNeedsNoArchive() throws Exception {
        SnapshotId empty = bench.take();

        assertThat(bench.since(empty)).isEmpty();
        assertThat(bench.files(empty)).isEmpty();
        assertThatThrownBy(bench::archive).isInstanceOf(java.util.NoSuchElementException.class);
        bench.write("a/b.txt", "b");
        assertThat(bench.told(empty)).containsExactly("added a/b.txt");
    }

    @Test
    void anUnchangedWorkspaceGivesTheSameIdWithoutAWrite() throws Exception {
        bench.write("a/b.txt", "b");
        bench.write("large", 2_500_000, 1);
        SnapshotId first = bench.take();
        Stat archive = Stat.of(bench.archive());
        bench.settle("large");

        assertThat(bench.take()).isEqualTo(first);
        bench.write("a/b.txt", "b");
        assertThat(bench.take()).isEqualTo(first);
        assertThat(Stat.of(bench.archive())).isEqualTo(archive);
        assertThat(Files.getPosixFilePermissions(bench.archive()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void ignoredFilesAndUsualFoldersAreCoveredButFlagged() throws Exception {
        bench.git("git init -q; echo private > .git/info/exclude");
        SnapshotId before = bench.take();
        bench.write(".gitignore", ".env\n*.log\n!keep.log\n/out/\n");
        bench.write("sub/.gitignore", "local\n");
        for (String path : List.of(
                ".env",
                "keep.log",
                "local",
                "out/a",
                "private",
                "sub/local",
                "sub/out/a",
                "sub/x.log",
                "sub/__pycache__/a")) {
            bench.write(path, "x");
        }

        assertThat(bench.since(before).stream().filter(FileChange::generated).map(FileChange::path))
                .containsExactly(".env", "out/a", "private", "sub/__pycache__/a", "sub/local", "sub/x.log");
        assertThat(bench.files(bench.take()))
                .containsExactly(".gitignore", "keep.log", "local", "sub/.gitignore", "sub/out/a");
        assertThat(bench.omissions()).containsExactly(".git/ (repository)");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void whatGitTracksIsNotGenerated(int indexVersion) throws Exception {
        String longName = "a".repeat(200) + ".log";
        bench.write(".gitignore", "*.log\n");
        bench.fill("src/target", 30);
        for (String path : List.of(longName, "kept.log", "planned.log", "other.log")) {
            bench.write(path, "x");
        }
        bench.git("git init -q; git add -f src kept.log " + longName + "; git add -f " + (indexVersion == 2 ? "" : "-N")
                + " planned.log; git update-index --index-version " + indexVersion);

        assertThat(bench.files(bench.take()))
                .contains(longName, "kept.log", "planned.log", "src/target/29")
                .doesNotContain("other.log");
    }

    @Test
    void aNestedRepositoryIsCoveredUnderItsOwnRules() throws Exception {
        bench.write(".gitignore", "*.log\n");
        bench.write("inner/a.log", "x");
        bench.write("inner/.git/index", "DIRC nonsense that is no index");
        bench.write("module/.git", "gitdir: elsewhere");

        assertThat(bench.files(bench.take())).containsExactly(".gitignore", "inner/a.log");
        assertThat(bench.omissions()).containsExactly("inner/.git/ (repository)", "module/.git (repository)");
    }

    @Test
    void aLargeGeneratedFolderIsOneOmissionAndItsComingAndGoingIsNoChange() throws Exception {
        bench.write("a", "a");
        SnapshotId before = bench.take();
        bench.fill("node_modules/left", 30);
        bench.write("target/app.jar", 200_000, 1);

        assertThat(bench.omissions())
                .containsExactly("node_modules/ (large and ignored)", "target/ (large and ignored)");
        assertThat(bench.told(before)).isEmpty();

        SnapshotId large = bench.take();
        bench.sh("rm -r target node_modules/left; echo x > node_modules/small");
        assertThat(bench.told(large)).isEmpty();
        assertThat(bench.omissions()).isEmpty();
    }

    @Test
    void aHugeFileIsFirstUnreadAndThenReportedWithItsHash() throws Exception {
        Path video = bench.write("old.mp4", 4_000_000, 1);
        SnapshotId before = bench.take();
        assertThat(bench.snapshots
                        .files(work, before, path -> true)
                        .get("old.mp4")
                        .sha256())
                .isEmpty();
        assertThat(bench.omissions()).containsExactly("old.mp4 (too large)");
        assertThat(bench.since(before)).isEmpty();

        bench.write("old.mp4", 4_000_000, 2);
        Path result = bench.write("result.mp4", 4_000_000, 3);

        assertThat(bench.since(before))
                .extracting(change -> change.after().sha256())
                .containsExactly(Bench.sha256(video), Bench.sha256(result));
    }

    @Test
    void aHugeResultInAFolderThatWasEmptyHasItsHash() throws Exception {
        SnapshotId empty = bench.take();
        Path result = bench.write("result.mp4", 4_000_000, 3);

        assertThat(bench.since(empty))
                .extracting(change -> change.after().sha256())
                .containsExactly(Bench.sha256(result));
    }

    @Test
    void oddNamesComeBackAndPipesAreSteppedOver() throws Exception {
        bench.sh("""
                mkdir "$(printf 'd\\377')"
                for name in 'new\\nline' 'back\\\\slash' 'caf\\351 +%%41' 'caf\\350 +%%41' 'd\\377/\\303\\251' '\\357\\277\\275e9'; do
                  echo "$name" > "$(printf "$name")"
                done
                ln -s "$(printf '../work/d\\377')" link
                """);
        Map<Path, String> tree = bench.tree();
        bench.sh("mkfifo pipe .gitignore");
        SnapshotId before = bench.take();
        bench.sh("rm -r ./* .gitignore");

        assertThat(bench.undo(bench.since(before))).hasSize(7);
        assertThat(bench.tree()).isEqualTo(tree);
    }

    @Test
    void aWorkspaceAroundTheHomeFolderIsCoveredOnlyUnderWork() throws Exception {
        var wide = new Bench(bench.root, "home");
        wide.write("private.txt", "p");
        SnapshotId before = wide.take();
        wide.write("work/a", "a");
        wide.write("private.txt", "q");
        List<FileChange> changes = wide.since(before);
        assertThat(changes).extracting(FileChange::path).containsExactly("work/a");

        wide.sh("rm -r work");
        wide.redo(changes);
        assertThat(wide.read("work/a")).isEqualTo("a");
    }

    @Test
    void whatThePolicyHidesInsideTheWorkspaceIsSkipped() throws Exception {
        var inside = new Bench(bench.root, "home/.config");
        inside.write("gh/hosts.yml", "token");
        inside.write("editor/settings", "s");

        assertThat(inside.files(inside.take())).containsExactly("editor/settings");
        assertThat(inside.snapshots.look(inside.policy(false), "gh/hosts.yml")).isEmpty();
    }

    @Test
    void aReadOnlyRunInTheDataFolderGetsAListing() throws Exception {
        var own = new Bench(bench.root, "home/data/workspace/work/c1");
        own.write("a", "a");

        assertThat(own.files(
                        own.snapshots.take(own.policy(true), own.quota, Set::of).id()))
                .containsExactly("a");
    }

    @Test
    void lookReadsAfreshAndFollowsNoLink() throws Exception {
        Path file = bench.write("a/b", "b");
        bench.sh("ln -s a link; echo secret > ../outside");
        PathPolicy policy = bench.policy(true);

        assertThat(bench.snapshots.look(policy, "./a/b").orElseThrow().sha256()).isEqualTo(Bench.sha256(file));
        assertThat(bench.snapshots.look(policy, "link").orElseThrow().isLink()).isTrue();
        assertThat(List.of("link/b", "../outside", "/a/b", "a", "", "missing/x", "nul\0"))
                .allSatisfy(
                        path -> assertThat(bench.snapshots.look(policy, path)).isEmpty());
    }
}
