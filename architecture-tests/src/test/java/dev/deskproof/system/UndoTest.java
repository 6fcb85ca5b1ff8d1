package dev.deskproof.system;

import static dev.deskproof.system.TestModel.bash;
import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static dev.deskproof.system.TestModel.textOf;
import static dev.deskproof.system.TestModel.writes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deskproof.core.Artifacts;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.artifact.Restoring;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.journal.HistoryFilter;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Omission;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class UndoTest extends DeskTest {
    @Test
    void aCommandsChangesAreUndoneAndRedoneAroundTheUsersOwn() throws Exception {
        Sandbox.assumePresent();
        file("notes.txt", "mine");
        file("plan.txt", "v1");
        model.plays(bash("rm notes.txt; echo v2 > plan.txt; mkdir new; echo x > new/made.txt"), says("Done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        assertThat(run.await().files())
                .extracting(NetChange::path)
                .containsExactly("new/made.txt", "notes.txt", "plan.txt");
        file("plan.txt", "v3");

        Restoring undone = desk.artifacts().undo(run.id(), "ada");

        assertThat(undone.left()).hasToString("{plan.txt=CHANGED_SINCE}");
        assertThat(undone.unsure()).containsExactly("new/made.txt", "notes.txt");
        assertThat(work.toFile().list()).containsExactlyInAnyOrder("notes.txt", "plan.txt");
        desk.artifacts().undo(run.id(), List.of("plan.txt"), true, "ada");
        assertThat(work.resolve("plan.txt")).hasContent("v1");
        assertThat(desk.artifacts().redo(run.id(), List.of(), false, "ada").isComplete())
                .isTrue();
        assertThat(work.resolve("plan.txt")).hasContent("v3");
        assertThat(work.resolve("notes.txt")).doesNotExist();
        assertThat(desk.artifacts().versions(work, "./plan.txt"))
                .extracting(Artifact::origin)
                .containsExactly(Artifact.Origin.COMMAND, Artifact.Origin.UNDO, Artifact.Origin.REDO);
        assertThat(desk.history().recent(HistoryFilter.ALL, 1).getFirst().event())
                .isInstanceOfSatisfying(
                        RunEvent.EffectChanged.class,
                        last -> assertThat(last.effect().authority()).isEqualTo("ada"));
        desk.runs().start(Task.continuing(run.conversation(), "And now?")).await();
        assertThat(textOf(model.requests.getLast()))
                .contains("has undone the changes to these files: new/made.txt, notes.txt");
    }

    @Test
    void uncommittedWorkComesBackAfterAHardReset() throws Exception {
        Sandbox.assumePresent();
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/git")), "git is missing");
        file("code.txt", "committed");
        model.plays(
                bash("git init -q && git add . && git -c user.name=t -c user.email=t@localhost commit -qm first"),
                says("Done."),
                bash("git reset -q --hard && git clean -qfd"),
                says("Done."));
        Deskproof desk = desk();
        desk.runs().start(task()).await();
        file("code.txt", "a day's work");
        file("draft.txt", "untracked");
        Run run = desk.runs().start(task());
        run.await();
        assertThat(work.resolve("code.txt")).hasContent("committed");

        Restoring undone = desk.artifacts().undo(run.id(), "ada");

        assertThat(work.resolve("code.txt")).hasContent("a day's work");
        assertThat(work.resolve("draft.txt")).hasContent("untracked");
        assertThat(undone.notCovered()).containsExactly(new Omission(".git/", Omission.Reason.REPOSITORY));
    }

    @Test
    void twoRunsAtOnceEachUndoTheirOwnOrSayWhatTheyCannotTellApart() throws Exception {
        Sandbox.assumePresent();
        var latch = new Latch();
        model.plays(
                bash("echo 1 > early.txt"),
                writes("named.txt", "1"),
                calls("slow", "{}"),
                bash("echo 2 > vague.txt"),
                writes("second.txt", "2"),
                says("Done."));
        Deskproof desk = desk(latch.tool(Risk.SAFE));
        Run first = desk.runs().start(task());
        latch.entered.await();
        Run second = desk.runs().start(task());
        second.await();
        latch.released.countDown();
        first.await();

        Restoring undone = desk.artifacts().undo(first.id(), "ada");

        assertThat(undone.restored()).extracting(FileChange::path).containsExactly("early.txt", "named.txt");
        assertThat(undone.left()).hasToString("{vague.txt=SHARED}");
        assertThat(desk.artifacts().undo(second.id(), "ada").restored())
                .extracting(FileChange::path)
                .containsExactly("second.txt");
        assertThat(work.toFile().list()).containsExactly("vague.txt");
    }

    @Test
    void whatTheUserChangesWhileARunWaitsIsNotTheRuns() throws Exception {
        Sandbox.assumePresent();
        model.plays(
                bash("echo bot > both.txt"),
                calls("ask_user", "{'question':'Go on?'}"),
                bash("echo bot >> both.txt; echo bot > own.txt"),
                says("Done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        Outcome waiting = run.await();
        file("users.txt", "mine");
        file("both.txt", "mine\n");
        decide(desk, waiting, Decision.answer("Yes"));

        assertThat(desk.artifacts().undo(run.id(), "ada").left()).hasToString("{both.txt=SHARED}");
        assertThat(work.toFile().list()).containsExactlyInAnyOrder("both.txt", "users.txt");
    }

    @Test
    void theUsersEditOfAFileThatAToolWroteIsLeftAlone() throws Exception {
        var latch = new Latch();
        model.plays(writes("a.txt", "bot"), calls("slow", "{}"), says("Done."));
        Deskproof desk = desk(latch.tool(Risk.SAFE));
        Run run = desk.runs().start(task());
        latch.entered.await();
        file("a.txt", "bot, and my own paragraph");
        latch.released.countDown();
        run.await();

        assertThat(desk.artifacts().undo(run.id(), "ada").left()).hasToString("{a.txt=SHARED}");
    }

    @Test
    void whatABackgroundCommandWritesDuringAWaitIsTheRuns() throws Exception {
        Sandbox.assumePresent();
        Path data = file("data.txt", "mine");
        model.plays(
                calls(
                        "bash",
                        "{'command':'until test -e go; do sleep 0.05; done; echo bot > data.txt','background':true}"),
                calls("ask_user", "{'question':'Go on?'}"),
                says("Done."));
        Deskproof desk = desk();
        Outcome waiting = desk.runs().start(task()).await();
        file("go", "x");
        Waiting.until(() -> Files.readString(data).contains("bot"));
        decide(desk, waiting, Decision.answer("Yes"));

        desk.artifacts().undo(waiting.run().id(), "ada");

        assertThat(data).hasContent("mine");
    }

    @Test
    void theEarlierRunsOfAJobAreNamed() throws Exception {
        model.plays(writes("a", "1"), says("Done."), writes("b", "1"), says("Done."));
        Deskproof desk = desk();
        Run first = desk.runs().start(task().doneWhen(Check.exists("a")));
        first.await();

        Outcome second = first.job().orElseThrow().sendBack(0, "More", "ada").await();

        assertThat(desk.artifacts().earlierInJob(second.run().id())).containsExactly(first.id());
    }

    @Test
    void whatWasMovedOutOfAnUncoveredFolderOrCannotGoBackIsNotDeleted() throws Exception {
        Sandbox.assumePresent();
        file(".gitignore", "data/");
        file("a.txt", "first");
        file("c.txt", "third");
        FileTime made = Files.getLastModifiedTime(file("data/0", "precious"));
        for (int i = 1; i < 1100; i++) {
            file("data/" + i, "x");
        }
        Waiting.until(() -> made.toInstant().plusMillis(100).isBefore(Instant.now()));
        model.plays(
                bash("mv data/0 kept.csv; mv a.txt b.txt; mv c.txt d.txt; echo more >> d.txt; echo new > new.txt"),
                says("Done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        run.await();
        file("a.txt", "the user's new one");

        Restoring undone = desk.artifacts().undo(run.id(), "ada");

        assertThat(undone.left()).hasToString("{a.txt=CHANGED_SINCE, b.txt=ONLY_COPY, kept.csv=ONLY_COPY}");
        assertThat(work.toFile().list())
                .containsExactlyInAnyOrder(".gitignore", "data", "a.txt", "b.txt", "c.txt", "kept.csv");
    }

    @Test
    void undoStopsARunThatIsAtWork() throws Exception {
        var latch = new Latch();
        model.plays(writes("a.txt", "x"), calls("slow", "{}"), says("Done."));
        Run run = desk(latch.tool(Risk.SAFE)).runs().start(task());
        latch.entered.await();

        assertThat(desk().artifacts().undo(run.id(), "ada").restored()).hasSize(1);

        assertThat(run.outcome().state()).isEqualTo(RunState.STOPPED);
        assertThat(work).isEmptyDirectory();
    }

    @Test
    void aRunThatWasCutOffCanBeUndone() throws Exception {
        var latch = new Latch();
        model.plays(writes("a.txt", "x"), calls("slow", "{}"));
        Deskproof first = desk(latch.tool(Risk.SAFE));
        RunId id = first.runs().start(task()).id();
        latch.entered.await();
        first.close();
        Artifacts artifacts = desk().artifacts();

        assertThatThrownBy(() -> artifacts.undo(id, List.of("b.txt"), false, "ada"))
                .hasMessageContaining("did not change b.txt");
        assertThat(artifacts.diff(id, artifacts.of(id).getFirst().change())).contains("+x");
        assertThat(artifacts.undo(id, "ada").isComplete()).isTrue();
        assertThat(work).isEmptyDirectory();
    }
}
