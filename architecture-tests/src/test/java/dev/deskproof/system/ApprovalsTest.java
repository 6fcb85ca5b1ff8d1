package dev.deskproof.system;

import static dev.deskproof.system.TestModel.bash;
import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.AlreadyDecidedException;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.approval.Rule;
import dev.deskproof.core.journal.HistoryFilter;
import dev.deskproof.core.journal.JournalEntry;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunState;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApprovalsTest extends DeskTest {
    @Test
    void aPendingApprovalOutlivesARestartAndTwoCallersRunItOnce() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}"), says("Sent"));
        Deskproof first = desk(mail);
        Approval approval = first.runs().start(task()).await().approval().orElseThrow();
        first.close();

        var together = new CyclicBarrier(2);
        List<Callable<Boolean>> callers = Stream.of(desk(mail), desk(mail))
                .<Callable<Boolean>>map(desk -> () -> {
                    together.await();
                    try {
                        return desk.approvals()
                                        .decide(approval.id(), Decision.once(), "ada")
                                        .await()
                                        .state()
                                == RunState.FINISHED;
                    } catch (AlreadyDecidedException _) {
                        return false;
                    }
                })
                .toList();
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            assertThat(threads.invokeAll(callers)).extracting(Future::resultNow).containsExactlyInAnyOrder(true, false);
        }
        assertThat(sent).containsExactly("bo");
    }

    @Test
    void onceIsForOneCallOnly() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}"), calls("mail", "{'to':'bo'}"), says("Sent"));
        Deskproof desk = desk(mail);

        Outcome again = decide(desk, desk.runs().start(task()).await(), Decision.once());

        assertThat(again.state()).isEqualTo(RunState.WAITING);
        assertThat(sent).hasSize(1);
    }

    @Test
    void aDenialGivesTheModelItsReason() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}"), says("Not sent"));
        Deskproof desk = desk(mail);

        decide(desk, desk.runs().start(task()).await(), Decision.deny("Bo has left"));

        assertThat(sent).isEmpty();
        assertThat(model.results().getFirst()).contains("denied", "Bo has left");
    }

    @Test
    void editedArgumentsRunAndTheModelIsTold() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}"), says("Sent"));
        Deskproof desk = desk(mail);
        Outcome waiting = desk.runs().start(task()).await();

        assertThatThrownBy(() -> decide(desk, waiting, Decision.edit(Json.object("too", "cy"))))
                .hasMessageContaining("schema");
        decide(desk, waiting, Decision.edit(Json.object("to", "cy")));

        assertThat(sent).containsExactly("cy");
        assertThat(model.results().getFirst()).contains("changed the arguments", "cy");
    }

    @Test
    void anEditThatNeedsMoreAsksAgain() throws Exception {
        model.plays(calls("write", "{'path':'a.txt','content':'x'}"), says("Written"));
        Deskproof desk = desk();
        Path outside = root.resolve("home/a.txt");

        Outcome again = decide(
                desk,
                desk.runs().start(task().mode(Mode.ASK)).await(),
                Decision.edit(Json.object("path", outside.toString(), "content", "x")));

        assertThat(again.approval().orElseThrow().action().risk()).isEqualTo(Risk.APPROVE);
        assertThat(outside).doesNotExist();
    }

    @Test
    void anApprovalDoesNotFollowALinkThatChangedMeanwhile() throws Exception {
        model.plays(calls("write", "{'path':'out/a.txt','content':'x'}"), says("Written"));
        Deskproof desk = desk();
        Outcome waiting = desk.runs().start(task().mode(Mode.ASK)).await();
        Files.createSymbolicLink(work.resolve("out"), root.resolve("home"));

        assertThat(decide(desk, waiting, Decision.once()).state()).isEqualTo(RunState.WAITING);
        assertThat(root.resolve("home")).isEmptyDirectory();
    }

    @Test
    void norDoesAnEditedOne() throws Exception {
        model.plays(calls("write", "{'path':'out/a.txt','content':'x'}"), says("Written"));
        Deskproof desk = desk();
        Path link = Files.createSymbolicLink(work.resolve("out"), Files.createDirectory(root.resolve("home/seen")));
        Outcome waiting = desk.runs().start(task()).await();
        Files.delete(link);
        Path unseen = Files.createDirectory(root.resolve("home/unseen"));
        Files.createSymbolicLink(link, unseen);

        assertThat(decide(desk, waiting, Decision.edit(Json.object("path", "out/a.txt", "content", "y")))
                        .state())
                .isEqualTo(RunState.WAITING);
        assertThat(unseen).isEmptyDirectory();
    }

    @Test
    void alwaysCoversThatCommandAndChainsOfItButNothingSmuggledIn() throws Exception {
        Sandbox.assumePresent();
        model.plays(
                bash("git log -1"),
                bash("git log -2 && git log -3"),
                bash("git log && touch x"),
                bash("git log $(touch x)"),
                says("Done"));
        Deskproof desk = desk();

        Outcome chained = decide(desk, desk.runs().start(task().mode(Mode.ASK)).await(), Decision.always());
        Outcome substituted = decide(desk, chained, Decision.skip());

        assertThat(desk.rules().list()).extracting(rule -> rule.grant().value()).containsExactly("git log *");
        assertThat(chained.approval().orElseThrow().action().target()).isEqualTo("git log && touch x");
        assertThat(substituted.approval().orElseThrow().action().target()).isEqualTo("git log $(touch x)");
        assertThat(work).isEmptyDirectory();
    }

    @Test
    void aRuleHoldsInItsWorkspaceUntilRemoved() throws Exception {
        model.plays((request, _) ->
                request.messages().size() == 1 ? TestModel.calling("mail", "{'to':'bo'}") : Message.Reply.of("Sent"));
        Deskproof desk = desk(mail);
        Rule rule = desk.rules().add(work, new Grant(Grant.Kind.TOOL, "mail"), "ada");

        assertThat(desk.runs().start(task()).await().state()).isEqualTo(RunState.FINISHED);
        assertThat(desk.runs().start(Task.of("Elsewhere")).await().state()).isEqualTo(RunState.WAITING);
        desk.rules().remove(rule.id());
        assertThat(desk.runs().start(task()).await().state()).isEqualTo(RunState.WAITING);
    }

    @Test
    void aListenerDecidesAndTheHistorySaysWho() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}", "mail", "{'to':'cy'}"), says("Sent"));
        Deskproof desk = desk(mail);
        desk.approvals().listen(approval -> desk.approvals().decide(approval.id(), Decision.once(), "grace"));

        assertThat(desk.runs().start(task()).await().text()).isEqualTo("Sent");

        assertThat(desk.history()
                        .all(new HistoryFilter(null, Risk.CONFIRM, null))
                        .map(JournalEntry::event))
                .filteredOn(RunEvent.EffectChanged.class::isInstance)
                .extracting(event -> ((RunEvent.EffectChanged) event).effect().authority())
                .containsExactly("approved by grace", "approved by grace");
        assertThat(desk.history().recent(new HistoryFilter(null, Risk.CRITICAL, null), 10))
                .isEmpty();
    }

    @Test
    void aDeskWithoutTheToolOnlyRecordsAndTheOwnerCarriesOn() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}"), says("Sent"));
        Run run = desk(mail).runs().start(task());
        Approval approval = run.await().approval().orElseThrow();

        desk().approvals().decide(approval.id(), Decision.once(), "ada");

        assertThat(run.await().state()).isEqualTo(RunState.FINISHED);
        assertThat(sent).containsExactly("bo");
    }

    @Test
    void aDecisionWaitsForAProgramThatHasTheTool() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}"), says("Sent"));
        Deskproof first = desk(mail);
        Outcome waiting = first.runs().start(task()).await();
        first.close();

        Deskproof toolless = desk();
        assertThat(decide(toolless, waiting, Decision.once())
                        .problem()
                        .orElseThrow()
                        .cause())
                .contains("mail");
        assertThat(toolless.runs().recover()).isEmpty();

        assertThat(desk(mail).runs().recover().getFirst().await().text()).isEqualTo("Sent");
    }

    @Test
    void approvingAStoppedRunDoesNotLiftTheStop() throws Exception {
        model.plays(calls("mail", "{'to':'bo'}"), says("Sent"));
        Deskproof desk = desk(mail);
        Run run = desk.runs().start(task());
        Outcome waiting = run.await();
        run.stop();

        assertThat(decide(desk, waiting, Decision.once()).state()).isEqualTo(RunState.STOPPED);
        assertThat(sent).isEmpty();
        assertThat(run.resume().await().state()).isEqualTo(RunState.FINISHED);
        assertThat(sent).hasSize(1);
    }

    @Test
    void questionsAreAnsweredOrSkippedInEveryMode() throws Exception {
        model.plays(
                calls("ask_user", "{'question':'Which?','options':['red','blue']}"),
                calls("ask_user", "{'question':'Why?'}"),
                says("Blue"));
        Deskproof desk = desk();
        Outcome first = desk.runs().start(task().mode(Mode.ALLOW_ALL)).await();

        assertThat(first.approval().orElseThrow().options()).containsExactly("red", "blue");
        assertThatThrownBy(() -> decide(desk, first, Decision.once())).hasMessageContaining("is a question");
        decide(desk, decide(desk, first, Decision.answer("blue")), Decision.skip());

        assertThat(model.results())
                .satisfiesExactly(
                        one -> assertThat(one).endsWith("blue"),
                        two -> assertThat(two).contains("skipped"));
    }

    @Test
    void aSandboxAndItsBackgroundWorkOutlastAnApproval() throws Exception {
        Sandbox.assumePresent();
        model.plays(
                bash("sleep 100 & echo $! > /tmp/pid"),
                calls("mail", "{'to':'bo'}"),
                bash("kill -0 $(cat /tmp/pid) && echo alive"),
                says("Done"));
        Deskproof desk = desk(mail);

        decide(desk, desk.runs().start(task()).await(), Decision.once());

        assertThat(model.results().getLast()).contains("alive");
    }

    @Test
    void aRefusedHostIsOneApproval() throws Exception {
        Sandbox.assumePresent();
        try (var server = new java.net.ServerSocket(0, 1, InetAddress.getByName("127.0.0.2"))) {
            String host = "127.0.0.2:" + server.getLocalPort();
            TestModel.Step fetch =
                    bash("p=${http_proxy#http://}; p=${p%/}; exec 3<>/dev/tcp/${p%:*}/${p#*:}; printf \\'CONNECT "
                            + host + " HTTP/1.1\\\\r\\\\n\\\\r\\\\n\\' >&3; head -1 <&3 | grep 200");
            model.plays(fetch, fetch, says("Fetched"));
            Deskproof desk = desk();

            Outcome waiting = desk.runs().start(task()).await();
            assertThat(waiting.approval().orElseThrow().action().target()).isEqualTo(host);
            decide(desk, waiting, Decision.once());

            assertThat(model.results().getFirst()).contains(host);
            assertThat(model.results().getLast()).contains(" 200");
            assertThat(desk.rules().list()).isEmpty();
        }
    }
}
