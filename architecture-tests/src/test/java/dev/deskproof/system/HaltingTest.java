package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Subscription;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.Tools;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HaltingTest extends DeskTest {
    private final Latch slow = new Latch();

    @Test
    void aStopFromAnotherDeskCutsAStalledReplyOff() throws Exception {
        model.plays(
                (_, context) -> {
                    context.text("Half a");
                    slow.entered.countDown();
                    slow.released.await();
                    return Message.Reply.of("Too late");
                },
                says("A whole answer"));
        Run run = desk().runs().start(task());
        var events = new CopyOnWriteArrayList<RunEvent>();
        Subscription subscription = run.subscribe(events::add);
        Waiting.until(() -> events.contains(new RunEvent.TextArrived("Half a")));

        desk().runs().get(run.id()).stop();

        assertThat(run.await().state()).isEqualTo(RunState.STOPPED);
        assertThat(run.resume().await().text()).isEqualTo("A whole answer");
        subscription.close();
        assertThat(events)
                .containsSubsequence(new RunEvent.TextDiscarded(), new RunEvent.TextArrived("A whole answer"));
    }

    @Test
    void aStopOutlastsARestart() throws Exception {
        model.plays(calls("slow", "{}"), says("Done"));
        Deskproof first = desk(slow.tool(Risk.SAFE));
        Run run = first.runs().start(task());
        slow.entered.await();
        run.stop();
        run.await();
        first.close();

        Deskproof second = desk(slow.tool(Risk.SAFE));
        assertThat(second.runs().recover()).isEmpty();
        slow.released.countDown();
        assertThat(second.runs().get(run.id()).resume().await().text()).isEqualTo("Done");
        assertThat(slow.calls).as("a read is simply run again").hasValue(2);
    }

    @Test
    void anOutsideEffectThatAStopCutOffWaitsForTheUser() throws Exception {
        model.plays(calls("slow", "{}"), says("Done"));
        Deskproof desk = desk(slow.tool(Risk.CONFIRM));
        Run run = desk.runs().start(task().mode(Mode.ALLOW_ALL));
        slow.entered.await();
        run.stop();
        run.await();

        Outcome asking = run.resume().await();
        assertThat(asking.approval().orElseThrow().kind()).isEqualTo(Approval.Kind.UNKNOWN_OUTCOME);
        assertThatThrownBy(() -> decide(desk, asking, Decision.once())).hasMessageContaining("retry or skip");
        assertThat(slow.calls).hasValue(1);

        slow.released.countDown();
        assertThat(decide(desk, asking, Decision.retry()).text()).isEqualTo("Done");
        assertThat(slow.calls).hasValue(2);
    }

    @Test
    void aToolThatIgnoresTheStopIsLeftBehind() throws Exception {
        model.plays(calls("deaf", "{}"), says("Done"));
        var gate = new Semaphore(0);
        Run run = desk(Tools.of("deaf", "Ignores interrupts", Latch.Nothing.class, Risk.SAFE, _ -> {
                    slow.entered.countDown();
                    gate.acquireUninterruptibly();
                    return "late";
                }))
                .runs()
                .start(task());
        slow.entered.await();

        run.stop();

        assertThat(run.await().state()).isEqualTo(RunState.STOPPED);
        gate.release();
    }

    @Test
    void aToolThatHangsWhileDescribingACallIsStoppedToo() throws Exception {
        model.plays(calls("wary", "{}"), says("Done"));
        Run run = desk(tool("wary", (_, _) -> {
                    slow.entered.countDown();
                    slow.released.await();
                    return new Proposal(Action.reading("it"), () -> ToolResult.of("looked"));
                }))
                .runs()
                .start(task());
        slow.entered.await();

        run.stop();

        assertThat(run.await().state()).isEqualTo(RunState.STOPPED);
        slow.released.countDown();
        run.resume().await();
        assertThat(model.results()).containsExactly("looked");
    }

    @Test
    void oneRunsSlowCleanUpDelaysNoOtherRunsStop() throws Exception {
        var closing = new Latch();
        AutoCloseable resource = () -> {
            closing.entered.countDown();
            closing.released.await();
        };
        model.plays(calls("keep", "{}"), says("Done"), calls("slow", "{}"));
        Deskproof desk = desk(
                slow.tool(Risk.SAFE),
                Tools.of(
                        "keep",
                        "Keeps",
                        Latch.Nothing.class,
                        Risk.SAFE,
                        (_, context) -> context.runScoped(AutoCloseable.class, () -> resource) != null));
        desk.runs().start(task());
        closing.entered.await();
        Run other = desk.runs().start(task());
        slow.entered.await();

        desk().runs().get(other.id()).stop();

        assertThat(other.await().state()).isEqualTo(RunState.STOPPED);
        closing.released.countDown();
    }

    @Test
    void manyResumesAtOnceLeaveEachCallWithOneResult() throws Exception {
        model.plays((request, _) -> request.messages().size() < 40
                ? TestModel.calling(
                        "write", "{'path':'a','content':'" + request.messages().size() + "'}")
                : Message.Reply.of("Done"));
        Deskproof first = desk();
        first.holds().place(new Hold.OnEverything(), Hold.Kind.STOP);
        RunId id = first.runs().start(task()).await().run().id();
        first.holds().lift(new Hold.OnEverything());

        Stream.of(desk(), desk(), desk())
                .parallel()
                .map(desk -> desk.runs().get(id))
                .forEach(run -> {
                    while (run.record().state() != RunState.FINISHED) {
                        try {
                            run.settleUnknown(Decision.skip(), "ada");
                            run.resume();
                        } catch (ProblemException e) {
                            assertThat(e).hasMessageContaining("has finished");
                        }
                    }
                });

        assertThat(model.results()).hasSize(20).noneMatch(result -> result.contains("cut off"));
    }

    @Test
    void aPauseLetsTheEffectCompleteAndStartsNoOther() throws Exception {
        model.plays(calls("slow", "{}", "mail", "{'to':'bo'}"), says("Done"));
        Run run = desk(slow.tool(Risk.CONFIRM), mail).runs().start(task().mode(Mode.ALLOW_ALL));
        slow.entered.await();

        run.pause();
        slow.released.countDown();

        assertThat(run.await().state()).isEqualTo(RunState.PAUSED);
        assertThat(sent).isEmpty();
        assertThat(run.resume().await().text()).isEqualTo("Done");
        assertThat(model.results().getFirst()).isEqualTo("slow is done");
        assertThat(sent).hasSize(1);
    }

    @Test
    void aHoldOnEverythingKeepsNewRunsStillButKeepsTheirWords() throws Exception {
        model.plays(says("Done"));
        Deskproof desk = desk();
        desk.holds().place(new Hold.OnEverything(), Hold.Kind.STOP);
        desk.holds().place(new Hold.OnEverything(), Hold.Kind.PAUSE);
        Run run = desk.runs().start(task());

        assertThat(run.await().state()).isEqualTo(RunState.STOPPED);
        assertThatThrownBy(run::resume).hasMessageContaining("Everything is on hold");
        assertThat(model.requests).isEmpty();

        desk.holds().lift(new Hold.OnEverything());
        assertThat(run.resume().await().text()).isEqualTo("Done");
    }

    @Test
    void aHoldOnAConversationSparesOthers() throws Exception {
        model.plays(says("Done"));
        Deskproof desk = desk();
        ConversationId held = desk.runs().start(task()).await().run().conversation();
        desk.holds().place(new Hold.OnConversation(held), Hold.Kind.STOP);

        assertThat(desk.runs().start(Task.continuing(held, "More")).await().state())
                .isEqualTo(RunState.STOPPED);
        assertThat(desk.runs().start(task()).await().state()).isEqualTo(RunState.FINISHED);
    }

    @Test
    void closingTheDeskLeavesTheRunForTheNext() throws Exception {
        model.plays(calls("slow", "{}"), says("Done"));
        Deskproof first = desk(slow.tool(Risk.SAFE));
        RunId id = first.runs().start(task()).id();
        slow.entered.await();
        Deskproof second = desk(slow.tool(Risk.SAFE));
        assertThat(second.runs().recover()).as("a live owner keeps its run").isEmpty();

        first.close();
        slow.released.countDown();

        assertThat(second.runs().get(id).await().isCutOff()).isTrue();
        assertThat(second.runs().recover().getFirst().await().text()).isEqualTo("Done");
    }

    @Test
    void stoppingAndResumingInAnyOrderEndsWithEachEffectDoneAtMostOnce() throws Exception {
        model.plays((request, _) -> {
            int step = request.messages().size() / 2;
            return step < 60 ? TestModel.calling("mail", "{'to':'" + step + "'}") : Message.Reply.of("Done");
        });
        Run run = desk(mail).runs().start(task().mode(Mode.ALLOW_ALL));
        List<Run> handles = List.of(run, desk(mail).runs().get(run.id()));
        var random = new Random(7);

        while (run.record().state() != RunState.FINISHED) {
            Run handle = handles.get(random.nextInt(2));
            try {
                switch (random.nextInt(4)) {
                    case 0 -> handle.stop();
                    case 1 -> handle.pause();
                    default -> {
                        handle.settleUnknown(Decision.skip(), "ada");
                        handle.resume().await(Duration.ofMillis(random.nextInt(10)));
                    }
                }
            } catch (ProblemException e) {
                assertThat(e).hasMessageContaining("has finished");
            }
        }

        assertThat(sent).isNotEmpty().doesNotHaveDuplicates();
    }
}
