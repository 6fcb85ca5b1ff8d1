package dev.deskproof.persistence.snapshots;

import static dev.deskproof.core.snapshot.Snapshots.Restored.ALREADY;
import static dev.deskproof.core.snapshot.Snapshots.Restored.CHANGED_SINCE;
import static dev.deskproof.core.snapshot.Snapshots.Restored.DONE;
import static dev.deskproof.core.snapshot.Snapshots.Restored.NOT_KEPT;
import static dev.deskproof.core.snapshot.Snapshots.Restored.UNWRITABLE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.SnapshotId;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RestoringTest extends Scenario {
    @Test
    void uncommittedWorkComesBackAfterAHardReset() throws Exception {
        bench.write("src/a", "committed");
        bench.git("git init -q; git add -A; git commit -qm first");
        bench.write("src/a", "uncommitted");
        bench.write("notes", "untracked");
        Map<Path, String> tree = bench.tree();
        SnapshotId before = bench.take();
        assertThat(bench.tree()).isEqualTo(tree);
        bench.git("git reset -q --hard; git clean -qfd");

        assertThat(bench.undo(bench.since(before))).isEqualTo(Map.of("notes", DONE, "src/a", DONE));
        assertThat(bench.read("src/a")).isEqualTo("uncommitted");
        assertThat(bench.read("notes")).isEqualTo("untracked");
    }

    @Test
    void aRemovedWorkspaceComesBackWithItsPermissions() throws Exception {
        bench.write("keys/large", 2_500_000, 1);
        bench.sh("chmod 700 keys; chmod 400 keys/large; : > empty; chmod 755 empty");
        Map<Path, String> tree = bench.tree();
        SnapshotId before = bench.take();
        bench.sh("cd ..; rm -rf work");

        bench.undo(bench.since(before));
        assertThat(bench.tree()).isEqualTo(tree);
    }

    @Test
    void foldersThatTheRunMadeGoAndThoseItOnlyFilledStay() throws Exception {
        bench.sh("mkdir inbox");
        Map<Path, String> tree = bench.tree();
        SnapshotId before = bench.take();
        bench.write("inbox/new/a", "a");
        bench.write("made/deep/b", "b");

        bench.undo(bench.since(before));
        assertThat(bench.tree()).isEqualTo(tree);
    }

    @Test
    void whatChangedSinceIsLeftAlone() throws Exception {
        bench.sh("for f in edited deleted reverted piped; do echo 1 > $f; done");
        SnapshotId before = bench.take();
        bench.sh("echo 2 > edited; echo 2 > added; echo 2 > reverted; rm deleted piped");
        List<FileChange> changes = bench.since(before);
        bench.sh("echo 3 > edited; echo 3 > added; echo 3 > deleted; echo 1 > reverted; mkfifo piped");
        Map<Path, String> tree = bench.tree();

        assertThat(bench.undo(changes))
                .isEqualTo(Map.of(
                        "edited",
                        CHANGED_SINCE,
                        "added",
                        CHANGED_SINCE,
                        "deleted",
                        CHANGED_SINCE,
                        "piped",
                        CHANGED_SINCE,
                        "reverted",
                        ALREADY));
        assertThat(bench.tree()).isEqualTo(tree);
    }

    @Test
    void aFolderWithTheUsersFileDoesNotGiveWayToAFile() throws Exception {
        bench.write("a", "file");
        SnapshotId before = bench.take();
        bench.sh("rm a; mkdir a; echo b > a/b");
        List<FileChange> changes = bench.since(before);
        bench.write("a/mine", "mine");

        assertThat(bench.undo(changes)).isEqualTo(Map.of("a", UNWRITABLE, "a/b", DONE));
        assertThat(work).isDirectoryNotContaining("glob:**.tmp");
        assertThat(bench.read("a/mine")).isEqualTo("mine");
    }

    @Test
    void aPlantedLinkLeadsNowhere() throws Exception {
        bench.sh("mkdir -p d/e; echo 1 > d/edited; echo 1 > d/e/deleted; echo 1 > file");
        SnapshotId before = bench.take();
        bench.sh("echo 2 > d/edited; echo 2 > d/added; rm -r d/e; echo 2 > file");
        List<FileChange> changes = bench.since(before);
        var outside = new Bench(bench.root, "outside");
        bench.sh("mv d file ../outside; ln -s ../outside/d d; ln -s ../outside/file file");
        Map<Path, String> tree = outside.tree();

        assertThat(bench.undo(changes))
                .isEqualTo(Map.of(
                        "d/edited",
                        UNWRITABLE,
                        "d/added",
                        UNWRITABLE,
                        "d/e/deleted",
                        UNWRITABLE,
                        "file",
                        CHANGED_SINCE));
        assertThat(outside.tree()).isEqualTo(tree);
    }

    @Test
    void nothingIsWrittenAgainstThePolicy() throws Exception {
        bench.write("a", "a");
        FileVersion version =
                bench.snapshots.files(work, bench.take(), path -> true).get("a");
        Map<Path, String> tree = bench.tree();
        List<FileChange> strays = Stream.of(
                        "../out", "/out", ".git/hooks/pre-commit", "sub/.GIT/config", "x/../../out", "")
                .map(path -> new FileChange(path, null, version, false))
                .toList();

        assertThat(bench.redo(strays).values()).containsOnly(UNWRITABLE);
        assertThat(bench.snapshots.apply(bench.policy(true), List.of(new FileChange("a", version, null, false))))
                .isEqualTo(Map.of("a", UNWRITABLE));
        assertThat(bench.tree()).isEqualTo(tree);
        assertThat(bench.root.resolve("out")).doesNotExist();
    }

    @Test
    void undoingTheMoveOfAHugeFileDoesNotDeleteItsOnlyCopy() throws Exception {
        bench.write("video.mp4", 4_000_000, 1);
        SnapshotId before = bench.take();
        bench.sh("mv video.mp4 moved.mp4");

        assertThat(bench.undo(bench.since(before))).isEqualTo(Map.of("video.mp4", NOT_KEPT, "moved.mp4", NOT_KEPT));
        assertThat(work.resolve("moved.mp4")).hasSize(4_000_000);
    }

    @Test
    void gitAppliesTheDiffs() throws Exception {
        bench.sh("seq 20 > edited; echo x > gone; echo x > script; echo x > 'a b'; echo x > swapped; printf x > 'q\"'");
        SnapshotId before = bench.take();
        var copy = new Bench(bench.root, "copy");
        bench.sh("cp -a . ../copy; seq 3 25 > edited; rm gone swapped; ln -s edited swapped; chmod +x script;"
                + "echo y > 'a b'; printf y > 'q\"'; : > empty; echo é > é");
        String patch = bench.since(before).stream()
                .map(change -> bench.snapshots.diff(work, change))
                .collect(joining());
        Files.writeString(bench.root.resolve("patch"), patch);

        copy.git("git apply ../patch");
        assertThat(copy.tree()).isEqualTo(bench.tree());
    }

    @Test
    void whatCannotBeShownIsOneLine() throws Exception {
        SnapshotId before = bench.take();
        bench.write("binary", "a\0b");
        bench.write("large", 2_500_000, 1);
        var lost = new FileChange("new\nline", new FileVersion("", 1, 0100644), null, false);

        assertThat(Stream.concat(bench.since(before).stream(), Stream.of(lost))
                        .map(change -> bench.snapshots.diff(work, change)))
                .containsExactly(
                        "Binary file binary added\n",
                        "Large file large added\n",
                        "File \"new\\nline\" deleted; its content is not kept\n");
    }
}
