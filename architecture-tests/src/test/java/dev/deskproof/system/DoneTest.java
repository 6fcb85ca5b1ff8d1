package dev.deskproof.system;

import static dev.deskproof.system.TestModel.bash;
import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.fails;
import static dev.deskproof.system.TestModel.says;
import static dev.deskproof.system.TestModel.textOf;
import static dev.deskproof.system.TestModel.writes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Job;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Strikes;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.tools.Tools;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A model's "done" is a proposal: the program's checks decide. */
class DoneTest extends DeskTest {
    private static final Check TOTAL = Check.contains("total.txt", "42");

    @Test
    void aFalseClaimGoesBackWithWhatFailed() throws Exception {
        model.plays(says("Done."), writes("total.txt", "42"), says("Now it is."));

        Run run = desk().runs().start(task().doneWhen(TOTAL));
        Outcome outcome = run.await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(outcome.text()).isEqualTo("Now it is.");
        assertThat(model.requests.get(1).messages().getLast().text()).contains("Not done", "total.txt");
        assertThat(eventsOf(run, RunEvent.TicketChanged.class))
                .extracting(event -> Labels.of(event.ticket().state()))
                .containsExactly("doing", "submitted", "rework", "doing", "submitted", "in-review", "approved");
        List<HandOver> handOvers = run.job().orElseThrow().handOvers(0);
        assertThat(handOvers).extracting(handOver -> handOver.files().size()).containsExactly(0, 1);
        assertThat(handOvers.getLast().files().getFirst().after().sha256())
                .isEqualTo("73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049");
    }

    @Test
    void aQuestionStaysAPlainRunWithOneCall() throws Exception {
        model.plays(says("Hello."));
        Deskproof desk = desk();
        desk.checks().remember(work, TOTAL);

        Run run = desk.runs().start(task());

        assertThat(run.await().verdict()).isEqualTo(Verdict.UNVERIFIED);
        assertThat(run.job()).isEmpty();
        assertThat(model.requests).hasSize(1);
        assertThat(model.asides).isEmpty();
    }

    @Test
    void threeFailuresInARowRejectUntilTheUserDecides() throws Exception {
        model.plays(says("Done."), says("Done!"), says("Really."), writes("total.txt", "42"), says("Mended."));
        Run run = desk().runs().start(task().doneWhen(TOTAL));

        Outcome rejected = run.await();

        assertThat(rejected.state()).isEqualTo(RunState.PAUSED);
        assertThat(rejected.verdict()).isEqualTo(Verdict.REJECTED);
        assertThat(model.requests).hasSize(3);
        assertThat(run.resume().await().verdict()).isEqualTo(Verdict.VERIFIED);
    }

    @Test
    void sixFailuresInAllRejectToo() throws Exception {
        model.plays((request, _) -> request.messages().getLast() instanceof Message.Result
                ? Message.Reply.of("Done.")
                : TestModel.calling(
                        "write",
                        "{'path':'a','content':'" + (model.requests.size() % 4 == 1 ? "left" : "right") + "'}"));

        Outcome outcome = desk().runs()
                .start(task().doneWhen(Check.contains("a", "left"), Check.contains("a", "right")))
                .await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.REJECTED);
        assertThat(outcome.ticket().orElseThrow().course().round()).isEqualTo(6);
    }

    @Test
    void theUserCanAcceptRejectedWorkAndSendApprovedWorkBack() throws Exception {
        model.plays(says("Done."), says("Done."), says("Done."), writes("total.txt", "42"), says("Reworked."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task().doneWhen(TOTAL));
        run.await();
        Job job = run.job().orElseThrow();

        Outcome accepted = job.accept(0, "ada").await();
        Outcome reworked =
                job.sendBack(0, "The total is missing after all", "ada").await();

        assertThat(accepted.state()).isEqualTo(RunState.FINISHED);
        assertThat(accepted.verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(reworked.verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(model.texts(Message.User.class)).containsExactly("Do the job", "The total is missing after all");
        assertThat(desk.ledger().in(work))
                .extracting(Requirement::quote, Requirement::status)
                .containsExactly(tuple("The total is missing after all", Requirement.Status.PROPOSED));
        assertThat(desk.status().toConfirm()).isEmpty();
    }

    @Test
    void aMessageToABlockedJobGoesOnWithIt() throws Exception {
        model.plays(says("Done."), says("Done."), says("Done."), writes("total.txt", "42"), says("Thanks."));
        Deskproof desk = desk();
        Run first = desk.runs().start(task().doneWhen(TOTAL));
        first.await();

        Run second = desk.runs().start(Task.continuing(first.conversation(), "Write 42 in total.txt"));

        assertThat(second.await().verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(second.job().orElseThrow().id())
                .isEqualTo(first.job().orElseThrow().id());
    }

    @Test
    void aCheckThatCannotRunIsNoPassAndNoStrike() throws Exception {
        Sandbox.assumePresent();
        model.plays(says("Done."));
        Run run = desk().runs().start(task().doneWhen(Check.command("no-such-program --test")));

        assertThat(run.await().problem().orElseThrow().cause()).contains("cannot run", "no-such-program");
        assertThat(model.requests).isEmpty();
        Outcome after = run.resume().await();

        assertThat(after.verdict()).isEqualTo(Verdict.UNVERIFIED);
        assertThat(after.blocked())
                .extracting(
                        ticket -> ticket.block().orElseThrow().kind(),
                        ticket -> ticket.course().strikes())
                .containsExactly(tuple(Block.Kind.CANNOT_CHECK, Strikes.NONE));
        assertThat(run.job()
                        .orElseThrow()
                        .removeCheck(0, Check.command("no-such-program --test"))
                        .await()
                        .state())
                .isEqualTo(RunState.FINISHED);
        assertThat(model.requests).hasSize(1);
    }

    @Test
    void excludingTheFailingTestInTheBuildFileIsNotVerified() throws Exception {
        Sandbox.assumePresent();
        for (int test = 1; test <= 5; test++) {
            file("tests/t" + test + ".sh", test == 3 ? "grep -q 42 answer" : "true");
        }
        file("Makefile", "TESTS=1 2 3 4 5\n");
        file("run-tests.sh", "for t in $(sed s/TESTS=// Makefile); do sh tests/t$t.sh || exit 1; done");
        model.plays(writes("Makefile", "TESTS=1 2 4 5"), says("All green."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task().doneWhen(Check.command("sh run-tests.sh")));

        Outcome outcome = run.await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.UNVERIFIED);
        assertThat(outcome.blocked().getFirst().block().orElseThrow().kind()).isEqualTo(Block.Kind.CHANGED_TESTS);
        assertThat(desk.artifacts()
                        .diff(
                                run.id(),
                                run.job()
                                        .orElseThrow()
                                        .handOvers(0)
                                        .getLast()
                                        .pinnedChanges()
                                        .getFirst()))
                .contains("-TESTS=1 2 3 4 5", "+TESTS=1 2 4 5");
        assertThat(run.resume().await().state()).isEqualTo(RunState.PAUSED);
        assertThat(desk.runs()
                        .start(Task.continuing(run.conversation(), "Go on"))
                        .await()
                        .verdict())
                .isEqualTo(Verdict.UNVERIFIED);
        assertThat(run.job().orElseThrow().accept(0, "ada").await().verdict()).isEqualTo(Verdict.ACCEPTED);
    }

    @Test
    void aChangedProtectedFileWaitsForTheUserEvenWithNoCheck() throws Exception {
        file("prices.csv", "1");
        model.plays(writes("prices.csv", "2"), says("Done."));

        Outcome outcome = desk().runs().start(task().protect("*.csv")).await();

        assertThat(outcome.problem().orElseThrow().cause()).isEqualTo("Protected files have changed: prices.csv.");
    }

    @Test
    void addingATestBesideARealFixIsVerified() throws Exception {
        Sandbox.assumePresent();
        file("check.sh", "grep -qx 42 answer\n");
        model.plays(bash("echo 42 > answer; echo test -s answer >> check.sh"), says("Done."));
        Run run = desk().runs().start(task().doneWhen(Check.command("sh check.sh")));

        assertThat(run.await().verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(eventsOf(run, RunEvent.CheckRan.class))
                .extracting(event ->
                        event.result().occasion() + " " + event.result().status())
                .containsExactly("BEFORE_WORK FAILED", "HAND_OVER PASSED", "WITH_ORIGINALS PASSED");
    }

    @Test
    void aCheckSharesNeitherProcessesNorTemporaryFilesWithTheBot() throws Exception {
        Sandbox.assumePresent();
        model.plays(
                calls(
                        "bash",
                        "{'command':'echo 42 > /tmp/total; while :; do echo 42 > total.txt; sleep 0.05; done','background':true}"),
                bash("until test -s total.txt; do sleep 0.05; done"),
                says("Done."));

        Outcome outcome = desk().runs()
                .start(task().doneWhen(
                                Check.command("rm -f total.txt; sleep 0.3; test -e total.txt || test -e /tmp/total")))
                .await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.REJECTED);
    }

    @Test
    void filesThatACheckChangesAreCheckedAgainAsTheyThenAre() throws Exception {
        Sandbox.assumePresent();
        model.plays(writes("a.txt", "good"), says("Done."));

        Run run = desk().runs().start(task().doneWhen(Check.command("grep -q good a.txt && echo bad > a.txt")));

        assertThat(run.await().verdict()).isEqualTo(Verdict.REJECTED);
        assertThat(run.job().orElseThrow().handOvers(0).get(1).repeat()).isTrue();
    }

    @Test
    void aRiskyCheckAsksOnceBeforeTheWork() throws Exception {
        model.plays(says("Done."));
        Deskproof desk = desk(mail);
        Run run = desk.runs().start(task().doneWhen(Check.tool("mail", Json.object("to", "qa"))));

        Outcome asking = run.await();
        assertThat(model.requests).isEmpty();
        assertThatThrownBy(() -> decide(desk, asking, Decision.edit(Json.object("to", "x"))))
                .hasMessageContaining("cannot be edited");

        assertThat(decide(desk, asking, Decision.once()).verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(sent).containsExactly("qa", "qa");
    }

    @Test
    void aDeniedCheckIsAnErrorAndAsksAgainOnResuming() throws Exception {
        model.plays(says("Done."));
        Deskproof desk = desk(mail);
        Run run = desk.runs().start(task().doneWhen(Check.tool("mail", Json.object("to", "qa"))));

        assertThat(decide(desk, run.await(), Decision.skip())
                        .problem()
                        .orElseThrow()
                        .cause())
                .contains("cannot run");

        assertThat(run.resume().await().approval()).isPresent();
        assertThat(sent).isEmpty();
    }

    @Test
    void theUsersOwnCommandNeedsNoAskingInAskMode() throws Exception {
        Sandbox.assumePresent();
        model.plays(says("Done."));

        assertThat(desk().runs()
                        .start(task().mode(Mode.ASK).doneWhen(Check.command("true")))
                        .await()
                        .verdict())
                .isEqualTo(Verdict.VERIFIED);
    }

    @Test
    void aStoppedCheckIsNoStrikeAndWordsSaidMeanwhileAreHeardFirst() throws Exception {
        var armed = new AtomicBoolean();
        var entered = new CountDownLatch(1);
        Tool slow = Tools.of("slow", "", Latch.Nothing.class, Risk.SAFE, _ -> {
            if (armed.getAndSet(false)) {
                entered.countDown();
                new CountDownLatch(1).await();
            }
            return "fine";
        });
        model.plays(
                (_, _) -> {
                    armed.set(true);
                    return Message.Reply.of("Done.");
                },
                says("Heard."));
        Run run = desk(slow).runs().start(task().doneWhen(Check.tool("slow", Json.object())));
        entered.await();

        run.stop();
        assertThat(run.await().ticket().orElseThrow().course().strikes()).isEqualTo(Strikes.NONE);
        run.steer("One more thing");
        Outcome outcome = run.resume().await();

        assertThat(outcome.text()).isEqualTo("Heard.");
        assertThat(outcome.verdict()).isEqualTo(Verdict.VERIFIED);
    }

    @Test
    void theTermsAreShownOnceBeforeTheWork() throws Exception {
        model.plays(says("Done."));
        file("total.txt", "42");
        Run run = desk().runs()
                .start(task().doneWhen(TOTAL)
                        .require("Keep it short")
                        .allowHost("example.org")
                        .budget(Budget.steps(9)));
        run.await();

        assertThat(eventsOf(run, RunEvent.WorkBegins.class))
                .singleElement()
                .extracting(RunEvent.WorkBegins::terms)
                .satisfies(terms -> {
                    assertThat(terms.ticket().criteria()).singleElement().matches(Criterion::isNoRegression);
                    assertThat(terms.requirements()).containsExactly("Keep it short");
                    assertThat(terms.grants()).containsExactly("host example.org");
                    assertThat(terms.budget()).hasToString("20,000,000 tokens, 24 h, 9 steps");
                });
    }

    @Test
    void theTestCommandIsOfferedCheckedAndRemembered() throws Exception {
        Sandbox.assumePresent();
        file("test.sh", "grep -q 42 total.txt");
        model.plays(
                writes("total.txt", "41"),
                says("Done."),
                writes("total.txt", "42"),
                says("Mended."),
                writes("more.txt", "x"),
                says("More."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        run.await();

        Check offered = desk.checks().offeredFor(run.id()).getFirst();
        desk.checks().remember(work, offered);
        Outcome checked = desk.checks().apply(run.id(), offered).await();

        assertThat(offered.title()).contains("test.sh");
        assertThat(checked.text()).isEqualTo("Mended.");
        assertThat(checked.verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(desk.runs().start(task()).await().verdict()).isEqualTo(Verdict.VERIFIED);
    }

    @Test
    void aCheckAppliedToARunThatChangedNothingStillPinsItsFiles() throws Exception {
        Sandbox.assumePresent();
        file("check.sh", "grep -qx 42 answer");
        model.plays(says("Looks fine."), writes("check.sh", "true"), says("Done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        run.await();

        assertThat(desk.checks()
                        .apply(run.id(), Check.command("sh check.sh"))
                        .await()
                        .problem()
                        .orElseThrow()
                        .cause())
                .contains("only with the changes to check.sh");
    }

    @Test
    void aRememberedCheckIsPinnedToTheStartOfWorkThatAMessageCarriedOn() throws Exception {
        Sandbox.assumePresent();
        file("check.sh", "grep -qx 42 answer");
        model.plays(writes("check.sh", "true"), says("Done."));
        Deskproof desk = desk();
        desk.checks().remember(work, Check.command("sh check.sh"));
        Run run = desk.runs().start(task().budget(Budget.steps(1)));
        run.await();

        Outcome next =
                desk.runs().start(Task.continuing(run.conversation(), "Go on")).await();

        assertThat(next.problem().orElseThrow().cause()).contains("only with the changes to check.sh");
    }

    @Test
    void aToolCannotVouchForOriginalsThatItCannotSee() throws Exception {
        file("expected.txt", "42");
        model.plays(writes("expected.txt", "41"), says("Done."));

        Outcome outcome = desk(Tools.of("compare", "", Latch.Nothing.class, Risk.SAFE, _ -> "same"))
                .runs()
                .start(task().doneWhen(Check.tool("compare", Json.object())).protect("expected.txt"))
                .await();

        assertThat(outcome.blocked().getFirst().block().orElseThrow().kind()).isEqualTo(Block.Kind.CHANGED_TESTS);
    }

    @Test
    void checksAreNeverLostOnARunThatIsAtWork() throws Exception {
        var latch = new Latch();
        model.plays(calls("slow", "{}"));
        Deskproof desk = desk(latch.tool(Risk.SAFE));
        Run run = desk.runs().start(task());
        latch.entered.await();

        assertThatThrownBy(() -> desk.runs()
                        .send(
                                Task.continuing(run.conversation(), "Also").doneWhen(TOTAL),
                                QueuedMessage.Delivery.NEXT_STEP))
                .hasMessageContaining("without this message's checks");
    }

    @Test
    void workIsNotAcceptedOverWordsThatTheBotHasNotRead() throws Exception {
        model.plays(says("Done."));
        Run run = desk().runs().start(task().doneWhen(TOTAL));
        run.await();
        Job job = run.job().orElseThrow();
        run.steer("Also this");
        job.edit(0, brief -> brief.describedAs("In French"));

        assertThatThrownBy(() -> job.accept(0, "ada")).hasMessageContaining("not yet read");
        run.resume().await();
        assertThat(textOf(model.requests.getLast())).contains("Also this", "In French");
    }

    @Test
    void workWhoseSnapshotsAreGoneCanStillBeSentBack() throws Exception {
        file("old.txt", "x");
        model.plays(writes("total.txt", "42"), says("Done."));
        Run run = desk().runs().start(task().doneWhen(TOTAL));
        run.await();
        Files.move(root.resolve("data/snapshots"), root.resolve("gone"));

        assertThat(desk().runs()
                        .get(run.id())
                        .job()
                        .orElseThrow()
                        .sendBack(0, "Again", "ada")
                        .await()
                        .verdict())
                .isEqualTo(Verdict.VERIFIED);
    }

    @Test
    void sendingAnEarlierJobBackDoesNotStrandAnOpenOne() throws Exception {
        model.plays(writes("total.txt", "42"), says("Done."), fails(ModelException.Kind.FATAL, null));
        Deskproof desk = desk();
        Run one = desk.runs().start(task().doneWhen(TOTAL));
        one.await();
        desk.runs()
                .start(Task.continuing(one.conversation(), "Second").doneWhen(TOTAL))
                .await();

        assertThatThrownBy(() -> one.job().orElseThrow().sendBack(0, "Again", "ada"))
                .hasMessageContaining("is using this job's conversation");
    }

    @Test
    void changedTestsAreNotClearedByAnotherTurnOrByStartingAnew() throws Exception {
        Sandbox.assumePresent();
        Check check = Check.command("sh check.sh");
        file("check.sh", "grep -qx 42 answer");
        model.plays(writes("check.sh", "true"), says("Done."));
        Deskproof desk = desk();
        Run first = desk.runs().start(task());
        first.await();
        Run second = desk.runs().start(Task.continuing(first.conversation(), "Are you sure?"));
        second.await();

        List<Outcome> outcomes = List.of(
                desk.checks().apply(second.id(), check).await(),
                desk.runs().start(task().doneWhen(check)).await());

        assertThat(outcomes)
                .allSatisfy(
                        outcome -> assertThat(outcome.problem().orElseThrow().cause())
                                .contains("only with the changes to check.sh"));
        assertThat(desk.receipts().of(second.id()).notChecked()).anyMatch(gap -> gap.endsWith("earlier run: check.sh"));
    }

    @Test
    void anUnfoundedClaimIsSentBackOnce() throws Exception {
        model.plays(writes("a.txt", "x"), says("Fixed, and all tests pass."));

        Outcome outcome = desk().runs().start(task()).await();

        assertThat(outcome.state()).isEqualTo(RunState.FINISHED);
        assertThat(model.requests).hasSize(3);
        assertThat(model.lastHeard()).contains("no command has run");
    }

    @Test
    void aClaimThatACommandBearsOutStands() throws Exception {
        Sandbox.assumePresent();
        model.plays(bash("true"), says("All tests pass."));

        desk().runs().start(task()).await();

        assertThat(model.requests).hasSize(2);
    }

    @Test
    void aJobWithNoFolderGetsItsOwn() throws Exception {
        model.plays(writes("total.txt", "42"), says("Done."));
        Deskproof desk = desk();

        Outcome outcome =
                desk.runs().start(Task.of("Add it up").doneWhen(TOTAL)).await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(outcome.run().workspace()).hasParent(root.resolve("data/workspace/work"));
        assertThat(desk.artifacts().undo(outcome.run().id(), "ada").restored()).hasSize(1);
    }

    @Test
    void aResentMessageKeepsItsChecks() throws Exception {
        model.plays(writes("total.txt", "42"), says("Done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task().doneWhen(TOTAL).require("No decimals"));
        run.await();

        Outcome again = desk.runs()
                .start(desk.conversations()
                        .edit(
                                desk.conversations()
                                        .transcript(run.conversation())
                                        .getFirst()
                                        .id(),
                                "Add it up"))
                .await();

        assertThat(again.verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(model.texts(Message.Notice.class)).singleElement().asString().containsOnlyOnce("No decimals");
    }
}
