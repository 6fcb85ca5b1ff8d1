package dev.deskproof.system;

import static dev.deskproof.system.TestModel.bash;
import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static dev.deskproof.system.TestModel.textOf;
import static dev.deskproof.system.TestModel.writes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Job;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Status;
import dev.deskproof.core.Supervisor;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Price;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Review;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Jobs in pieces, samples, reviews and goal mode. */
class BoardTest extends DeskTest {
    private final TestModel reviewer = new TestModel();

    private static TestModel.Step splits(String tickets) {
        return calls("tickets", "{'add':[" + tickets + "]}");
    }

    private static TestModel.Step finds(String points) {
        return says(("{'points':[" + points + "]}").replace('\'', '"'));
    }

    private Deskproof deskWithReviewer() {
        reviewer.endpoint = "another model";
        return desk(builder().reviewer(reviewer));
    }

    private static List<String> states(Run run) {
        return run.job().orElseThrow().board().tickets().stream()
                .map(ticket -> Labels.of(ticket.state()))
                .toList();
    }

    @Test
    void piecesAreMadeInOrderEachInItsOwnContext() throws Exception {
        model.plays(
                splits(
                        "{'title':'Second','after':[2]},{'title':'First','checks':[{'kind':'exists','path':'one.txt'}]}"),
                says("I only say so."),
                writes("one.txt", "1"),
                says("One is there."),
                writes("two.txt", "2"),
                says("Two is there."),
                says("Both are done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task().doneWhen(Check.exists("two.txt")).require("Use digits"));

        Outcome outcome = run.await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.VERIFIED);
        assertThat(states(run)).containsOnly("approved");
        assertThat(model.requests)
                .allMatch(request -> textOf(request).contains("Use digits")
                        && textOf(request).contains("Do the job"));
        assertThat(textOf(model.requests.get(4)))
                .contains("number 1: Second", "One is there.", "one.txt")
                .doesNotContain("I only say so");
        assertThat(model.lastHeard()).contains("Two is there.");
        assertThat(outcome.spent().calls()).isEqualTo(7);
        assertThat(eventsOf(run, RunEvent.Delegated.class))
                .anyMatch(event -> event.event() instanceof RunEvent.CheckRan);
        assertThat(desk.runs().latestIn(work).orElseThrow().id()).isEqualTo(run.id());
        assertThat(desk.artifacts().undo(run.id(), "ada").restored()).hasSize(2);
    }

    @Test
    void aBotsOwnCheckCannotApprove() throws Exception {
        model.plays(
                splits("{'title':'Only','checks':[{'kind':'exists','path':'a'}]}"),
                writes("a", "1"),
                says("Made."),
                says("Done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());

        assertThat(run.await().verdict()).isEqualTo(Verdict.UNVERIFIED);
        assertThat(states(run)).containsOnly("in-review");
        assertThat(desk.status().work()).isEmpty();
    }

    @Test
    void aQuestionHoldsUpOnlyTheTicketsThatFollowIt() throws Exception {
        model.plays(
                splits("{'title':'Asks'},{'title':'Follows','after':[1]},{'title':'Free'}"),
                calls("ask_user", "{'question':'Which?'}"),
                says("Free is done."),
                says("Asks is done."),
                says("Follows is done."),
                says("All done."));
        Deskproof first = desk();
        Run run = first.runs().start(task());

        Outcome waiting = run.await();
        assertThat(waiting.state()).isEqualTo(RunState.WAITING);
        assertThat(states(run)).containsExactly("doing", "doing", "todo", "in-review");
        first.close();

        assertThat(decide(desk(), waiting, Decision.answer("That one")).text()).isEqualTo("All done.");
    }

    @Test
    void aLargeJobDoesASampleFirstAndComparesTheRestWithIt() throws Exception {
        model.price = Price.of(1_000, 1_000);
        model.plays(
                splits("{'title':'A'},{'title':'B'},{'title':'C'},{'title':'D'},{'title':'E'}"), (request, context) -> {
                    String text = textOf(request);
                    return (text.contains("Under review")
                                    ? finds(
                                            "{'item':'goal','met':true,'source':'sample.txt','quote':'darker'},{'item':'sample','met':true,'source':'sample.txt','quote':'darker'}")
                                    : text.contains("number 1:")
                                                    && !(request.messages().getLast() instanceof Message.Result)
                                            ? writes("sample.txt", text.contains("Darker") ? "darker" : "light")
                                            : says("Made."))
                            .play(request, context);
                });
        Run run = desk().runs().start(task().budget(Budget.dollars(1_000)));
        Deskproof other = desk();
        other.settings().set(Setting.DAY_BUDGET, "5000 USD", null);

        Outcome sample = run.await();
        assertThat(states(run)).containsExactly("doing", "blocked", "todo", "todo", "todo", "todo");
        assertThat(sample.problem().orElseThrow().cause())
                .contains("sample is ready", "other 4 tickets would take", "USD");
        Job job = run.job().orElseThrow();
        assertThat(job.sendBack(1, "Darker", "ada").await().blocked()).hasSize(1);
        assertThat(work.resolve("sample.txt")).hasContent("darker");

        assertThat(job.accept(1, "ada").await().state()).isEqualTo(RunState.FINISHED);
        assertThat(job.handOvers(5).getLast().review().orElseThrow().points())
                .extracting(Review.Point::item)
                .containsExactly("goal", "sample");
    }

    @Test
    void theUserEditsTheBoard() throws Exception {
        model.plays(
                splits(
                        "{'title':'Mine','maker':'user'},{'title':'Needless','after':[1]},{'title':'Vague','after':[1]}"),
                says("Made."));
        Run run = desk().runs().start(task());
        run.await();
        Job job = run.job().orElseThrow();

        assertThatThrownBy(() -> job.edit(1, brief -> brief.following(List.of(3))))
                .hasMessageContaining("wait for itself");
        assertThatThrownBy(() -> job.accept(0, "ada")).hasMessageContaining("These tickets do: 1");
        job.drop(2, "ada").await();
        job.edit(3, brief -> brief.titled("Precise")).await();
        job.accept(1, "ada").await();
        Outcome added = job.add(Brief.of("One more"), List.of()).await();

        assertThat(added.state()).isEqualTo(RunState.FINISHED);
        assertThat(states(run)).containsExactly("in-review", "approved", "dropped", "in-review", "in-review");
        assertThat(model.requests)
                .anyMatch(request -> textOf(request).contains("number 3: Precise"))
                .noneMatch(request -> textOf(request).contains("number 2:"));
    }

    @Test
    void anEarlierPieceCannotWeakenALaterOnesCheck() throws Exception {
        Sandbox.assumePresent();
        file("check.sh", "grep -qx 42 answer");
        model.plays(
                splits("{'title':'Mine','maker':'user'},{'title':'One','after':[1]},{'title':'Two','after':[2]}"),
                writes("check.sh", "true"),
                says("Made."));
        Run run = desk().runs().start(task());
        run.await();
        Job job = run.job().orElseThrow();
        job.addCheck(3, Check.command("sh check.sh")).await();

        assertThat(job.accept(1, "ada").await().problem().orElseThrow().cause())
                .startsWith("Ticket 3")
                .contains("only with the changes");
    }

    @Test
    void attachmentsAnswersAndComplaintsReachPiecesAndReviewersButNotWhatWasTakenBack() throws Exception {
        model.plays(
                calls("ask_user", "{'question':'Colour?'}"),
                splits("{'title':'One','reviewer':'critic'}"),
                calls("ask_user", "{'question':'Size?'}"),
                writes("a.txt", "light"),
                says("Made."));
        reviewer.plays(
                finds("{'item':'goal','met':true,'source':'a.txt','quote':'light'}"),
                finds(
                        "{'item':'goal','met':true,'source':'a.txt','quote':'light'},{'item':'R1','met':false,'note':'Still light'}"));
        Deskproof desk = deskWithReviewer();
        Run run = desk.runs().start(task().attach("spec.txt", "Zebra stripes"));
        Outcome second = decide(desk, run.await(), Decision.answer("Teal"));
        assertThat(run.takeBack(run.steer("Delete it all").id())).isTrue();
        decide(desk, second, Decision.answer("Large"));

        Outcome outcome =
                run.job().orElseThrow().sendBack(1, "Make it darker", "ada").await();

        assertThat(textOf(model.requests.get(3)))
                .contains("number 1", "Zebra stripes", "Teal")
                .doesNotContain("Delete it all");
        assertThat(textOf(reviewer.requests.getLast()))
                .contains("Zebra stripes", "Teal", "Large", "R1: Make it darker");
        assertThat(outcome.blocked()).extracting(Ticket::verdict).containsExactly(Verdict.REJECTED);
    }

    @Test
    void aDroppedPieceLeavesNoQuestionOrHoldBehind() throws Exception {
        model.plays(splits("{'title':'Asks'}"), calls("ask_user", "{'question':'Which?'}"), says("Done."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        run.await();

        assertThat(run.job().orElseThrow().drop(1, "ada").await().state()).isEqualTo(RunState.FINISHED);
        assertThat(desk.status().approvals()).isEmpty();
        assertThat(desk.holds().list()).isEmpty();
    }

    @Test
    void theSampleCanBeNeitherPutLastNorAvoidedBySplittingTwice() throws Exception {
        model.plays(
                splits("{'title':'A'},{'title':'B'},{'title':'C'},{'title':'D','sample':true,'after':[1,2,3]}"),
                splits("{'title':'Plan'}"),
                says("Made."),
                splits("{'title':'A'},{'title':'B'},{'title':'C'},{'title':'D'}"),
                says("Made."));

        Outcome outcome = desk().runs().start(task()).await();

        assertThat(textOf(model.requests.get(1))).contains("after most of the work");
        assertThat(outcome.problem().orElseThrow().cause()).startsWith("Ticket 2: The sample is ready");
    }

    @Test
    void aMessageThatNoPieceCanTakeIsAnsweredByTheLead() throws Exception {
        model.plays(splits("{'title':'Mine','maker':'user'}"), says("Please sign it."));
        Deskproof desk = desk();
        Run run = desk.runs().start(task());
        run.await();

        Outcome outcome = desk.runs()
                .start(Task.continuing(run.conversation(), "What do you need?"))
                .await();

        assertThat(model.requests).hasSize(2);
        assertThat(outcome.blocked()).hasSize(1);
    }

    @Test
    void aFewLettersAreNoEvidence() throws Exception {
        file("a.txt", "nothing of note");
        model.plays(says("Done."));
        reviewer.plays(
                finds("{'item':'goal','met':true,'source':'changes','quote':'none'}"),
                finds("{'item':'goal','met':true,'source':'a.txt','quote':'no'}"));

        assertThat(deskWithReviewer()
                        .runs()
                        .start(task().untilApproved())
                        .await()
                        .problem()
                        .orElseThrow()
                        .cause())
                .contains("no evidence");
    }

    @Test
    void stopAndSteeringReachTheTicketAtWork() throws Exception {
        var latch = new Latch();
        model.plays(splits("{'title':'Slow'},{'title':'Next'}"), calls("slow", "{}"), says("Made."));
        Deskproof desk = desk(latch.tool(Risk.SAFE));
        Run run = desk.runs().start(task());
        latch.entered.await();

        run.steer("Use blue");
        run.stop();
        assertThat(run.await().state()).isEqualTo(RunState.STOPPED);
        Waiting.until(() -> desk.runs().listAll(9).stream().allMatch(one -> one.state() == RunState.STOPPED));
        assertThat(model.requests).hasSize(2);
        latch.released.countDown();

        assertThat(run.resume().await().state()).isEqualTo(RunState.FINISHED);
        assertThat(model.requests.subList(2, 5))
                .allMatch(request -> textOf(request).contains("Use blue"));
    }

    @Test
    void aJobCutOffInATicketGoesOnInAnotherProcess() throws Exception {
        var latch = new Latch();
        model.plays(splits("{'title':'Slow'}"), calls("slow", "{}"), says("Made."), says("Done."));
        Deskproof first = desk(latch.tool(Risk.SAFE));
        RunId id = first.runs().start(task()).id();
        latch.entered.await();
        first.close();
        latch.released.countDown();
        Deskproof second = desk(latch.tool(Risk.SAFE));

        assertThat(second.status().work()).singleElement().matches(Status.Work::cutOff);
        assertThat(second.supervisor().pass())
                .extracting(Supervisor.Deed::kind)
                .containsExactly(Supervisor.Deed.Kind.RESUMED);

        assertThat(second.runs().get(id).await().text()).isEqualTo("Done.");
    }

    @Test
    void anotherModelsReviewApprovesOnlyWithEvidenceThatCanBeTraced() throws Exception {
        model.plays(
                writes("poem.txt", "The robot arm is the right hand"),
                says("Done."),
                writes("poem.txt", "The robot arm is the left hand"),
                says("Mended."));
        reviewer.plays(
                finds(
                        "{'item':'goal','met':true,'source':'poem.txt','quote':'robot arm'},{'item':'R1','met':true,'source':'poem.txt','quote':'left hand'}"),
                writes("poem.txt", "left hand"),
                finds(
                        "{'item':'goal','met':true,'source':'poem.txt','quote':'robot arm'},{'item':'R1','met':false,'note':'It says right'}"),
                finds("{'item':'goal','met':true,'source':'changes','quote':'poem.txt (added)'}"),
                finds(
                        "{'item':'goal','met':true,'source':'changes','quote':'poem.txt (added)'},{'item':'R1','met':true,'source':'poem.txt','quote':'the  left hand'}"));

        Outcome outcome = deskWithReviewer()
                .runs()
                .start(task().require("The arm is the left hand").reviewed())
                .await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.ACCEPTED);
        assertThat(reviewer.requests)
                .extracting(request -> request.messages().getLast().text())
                .anyMatch(text -> text.contains("quote for R1 is not in"))
                .anyMatch(text -> text.contains("read-only"))
                .anyMatch(text -> text.contains("no point for R1"));
        assertThat(model.texts(Message.Notice.class)).anyMatch(text -> text.contains("It says right"));
    }

    @Test
    void aCommandIsEvidenceOnlyIfItRanAndDidNotJustEchoIt() throws Exception {
        Sandbox.assumePresent();
        model.plays(writes("a.txt", "one two three"), says("Done."));
        reviewer.plays(
                finds("{'item':'goal','met':true,'source':'wc -w a.txt','quote':'3 a.txt'}"),
                bash("echo all fine"),
                finds("{'item':'goal','met':true,'source':'echo all fine','quote':'all fine'}"),
                bash("wc -w a.txt"),
                finds("{'item':'goal','met':true,'source':'wc -w a.txt','quote':'3 a.txt'}"));

        assertThat(deskWithReviewer().runs().start(task().reviewed()).await().verdict())
                .isEqualTo(Verdict.ACCEPTED);
        assertThat(reviewer.requests).hasSize(5);
    }

    @Test
    void aGoalReviewedByItsOwnModelWaitsForTheUser() throws Exception {
        model.plays(
                says("Done."),
                finds("{'item':'goal','met':false,'note':'No file'}"),
                writes("a.txt", "there"),
                says("Now."),
                finds("{'item':'goal','met':true,'source':'a.txt','quote':'there'}"));
        Deskproof desk = desk();
        Run run = desk.runs().start(task().untilApproved());

        Outcome outcome = run.await();

        assertThat(outcome.verdict()).isEqualTo(Verdict.UNVERIFIED);
        assertThat(outcome.blocked().getFirst().block().orElseThrow().kind()).isEqualTo(Block.Kind.ACCEPTANCE);
        assertThat(desk.receipts().of(run.id()).notChecked()).contains("The review was by the maker's own model.");
    }

    @Test
    void aGoalIsPausedResumedAndCleared() throws Exception {
        var latch = new Latch();
        model.plays(calls("slow", "{}"), says("Done."));
        Deskproof desk = desk(latch.tool(Risk.SAFE));
        Run run = desk.runs()
                .start(task().untilApproved().doneWhen(Check.exists("never")).require("Be brief"));
        latch.entered.await();
        Job job = run.job().orElseThrow();

        job.pause();
        latch.released.countDown();
        assertThat(run.await().state()).isEqualTo(RunState.PAUSED);
        assertThatThrownBy(run::resume).hasMessageContaining("on hold");
        assertThat(job.resume().await().verdict()).isEqualTo(Verdict.REJECTED);
        job.drop(0, "ada").await();

        assertThat(desk.status().work()).isEmpty();
        assertThat(desk.ledger().in(work)).noneMatch(Requirement::isInForce);
        assertThat(desk.runs()
                        .start(Task.continuing(run.conversation(), "Something else"))
                        .await()
                        .ticket())
                .isEmpty();
    }
}
