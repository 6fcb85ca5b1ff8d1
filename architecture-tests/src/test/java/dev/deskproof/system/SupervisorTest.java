package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.fails;
import static dev.deskproof.system.TestModel.says;
import static dev.deskproof.system.TestModel.writes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.Status;
import dev.deskproof.core.Supervisor;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.ticket.CheckResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Waits, check-backs, wakes and the status, on a clock that the test moves. */
class SupervisorTest extends DeskTest {
    private static void untilAsleep(Run run) throws Exception {
        Waiting.until(() -> run.record().standing().wakeAt() != null);
    }

    @Test
    void waitingForAFileCallsNoModelAndOutlastsARestart() throws Exception {
        model.plays(calls("wait", "{'file':'export.csv','note':'the export'}"), says("It came."));
        Deskproof first = desk();
        Run run = first.runs().start(task());
        untilAsleep(run);
        clock.advance(Duration.ofMinutes(1));
        Waiting.until(() -> run.record().standing().wakeAt() != null
                && run.record().standing().wakeAt().isAfter(clock.instant()));
        first.close();
        file("export.csv", "a,b");
        clock.advance(Duration.ofMinutes(1));
        Deskproof second = desk();

        second.supervisor().pass();

        assertThat(second.runs().get(run.id()).await().text()).isEqualTo("It came.");
        assertThat(model.requests).hasSize(2);
        assertThat(model.lastHeard()).contains("is there", "the export");
    }

    @Test
    void aCommandThatNeverSucceedsIsGivenUpAtItsDeadline() throws Exception {
        Sandbox.assumePresent();
        model.plays(calls("wait", "{'command':'echo not yet; false','seconds':60}"), says("No luck."));
        Run run = desk().runs().start(task());
        untilAsleep(run);

        clock.advance(Duration.ofSeconds(60));

        assertThat(run.await().text()).isEqualTo("No luck.");
        assertThat(model.lastHeard()).contains("time is up", "not yet");
    }

    @Test
    void theUsersWordsEndAWait() throws Exception {
        model.plays(calls("wait", "{'seconds':3600}"), says("Yes?"));
        Run run = desk().runs().start(task());
        untilAsleep(run);

        desk().runs().get(run.id()).steer("Never mind");

        assertThat(run.await().text()).isEqualTo("Yes?");
    }

    @Test
    void aPromiseIsSentBackAndThenKeptByACheckBack() throws Exception {
        model.plays(
                says("It is building. I'll report back."),
                calls("check_back", "{'seconds':600,'note':'look at the build'}"),
                says("I'll report back."),
                says("Still building."),
                says("It built."));
        Run run = desk().runs().start(task());
        untilAsleep(run);

        run.queue("How is it going?");
        Waiting.until(() -> model.requests.size() == 4);
        untilAsleep(run);
        clock.advance(Duration.ofMinutes(10));

        assertThat(run.await().text()).isEqualTo("It built.");
        assertThat(model.texts(Message.Notice.class))
                .satisfiesExactly(
                        notice -> assertThat(notice).contains("nothing will wake you"),
                        notice -> assertThat(notice).contains("look at the build"));
    }

    @Test
    void aQuietJobIsWokenTwiceThenGivenUpAndToldOnce() throws Exception {
        model.plays(fails(ModelException.Kind.FATAL, null));
        Deskproof desk = desk();
        Run run = desk.runs().start(task().doneWhen(Check.exists("a")));
        var deeds = new ArrayList<String>();

        for (int pass = 0; pass < 5; pass++) {
            run.await();
            assertThat(desk.supervisor().pass()).isEmpty();
            clock.advance(Supervisor.QUIET_SPELL);
            desk.supervisor().pass().forEach(deed -> deeds.add(deed.kind().name()));
        }

        assertThat(deeds).containsExactly("WOKEN", "WOKEN", "GIVEN_UP");
        assertThat(model.requests).hasSize(3);
        assertThat(run.outcome()
                        .blocked()
                        .getFirst()
                        .block()
                        .orElseThrow()
                        .problem()
                        .cause())
                .contains("woken twice", "It went wrong");
    }

    @Test
    void oneSupervisorIsOnDutyAndWakesNothingThatIsHeld() throws Exception {
        model.plays(
                fails(ModelException.Kind.FATAL, null),
                fails(ModelException.Kind.FATAL, null),
                writes("a", "x"),
                says("Done."));
        Deskproof desk = desk();
        Run held = desk.runs().start(task().doneWhen(Check.exists("b")));
        held.await();
        held.job().orElseThrow().pause();
        Run run = desk.runs().start(task().doneWhen(Check.exists("a")));
        run.await();
        var deeds = new CopyOnWriteArrayList<RunId>();
        desk.supervisor().start(deed -> deeds.add(deed.run().id()));
        desk().supervisor().start(deed -> deeds.add(deed.run().id()));

        clock.advance(Supervisor.QUIET_SPELL);

        Waiting.until(() -> run.outcome().verdict() == Verdict.VERIFIED);
        assertThat(deeds).containsExactly(run.id());
    }

    @Test
    void aFailedJobThatWasStoppedOrUndoneIsNotWoken() throws Exception {
        model.plays(writes("a", "1"), fails(ModelException.Kind.FATAL, null));
        Deskproof desk = desk();
        Run undone = desk.runs().start(task().doneWhen(Check.exists("a")));
        undone.await();
        Run stopped = desk.runs().start(task().doneWhen(Check.exists("a")));
        stopped.await();

        desk.artifacts().undo(undone.id(), "ada");
        stopped.stop();
        clock.advance(Supervisor.QUIET_SPELL);

        assertThat(desk.supervisor().pass()).isEmpty();
    }

    @Test
    void theStatusSaysWhatFailsAndWakesNobody() throws Exception {
        model.plays(says("Done."), says("Done."), says("Done."), calls("ask_user", "{'question':'Which?'}"));
        Deskproof first = desk();
        first.runs().start(task().doneWhen(Check.exists("out.csv"))).await();
        clock.advance(Duration.ofSeconds(1));
        first.runs().start(task()).await();
        first.close();
        Deskproof desk = desk();
        long position = desk.history().position();

        Status status = desk.status();

        assertThat(status.approvals()).hasSize(1);
        assertThat(status.work()).hasSize(2).allMatch(Status.Work::needsUser);
        assertThat(status.work().getLast().failing().get(0))
                .extracting(CheckResult::check)
                .containsExactly(Check.exists("out.csv"));
        assertThat(desk.history().position()).isEqualTo(position);
    }
}
