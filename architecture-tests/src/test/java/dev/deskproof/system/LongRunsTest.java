package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.fails;
import static dev.deskproof.system.TestModel.says;
import static dev.deskproof.system.TestModel.textOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.account.Account;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.Price;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.tools.Tools;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compaction, budgets and loops. */
class LongRunsTest extends DeskTest {
    record Page(int number) {}

    private final Tool pages = Tools.of(
            "page",
            "Reads a page",
            Page.class,
            Risk.SAFE,
            page -> ("Page " + page.number() + " says marker" + page.number() + "x. ").repeat(90));

    private void readsPages(int from, int to) {
        IntStream.range(from, to)
                .forEach(page -> model.plays(
                        calls("page", "{'number':" + page + "}", "page", "{'number':" + (page + 1000) + "}")));
    }

    private static long size(ModelRequest request) {
        return Tokens.in(request.system()) + Tokens.in(request.messages());
    }

    @Test
    void rulesTheTaskAndThePlanOutliveThreeCompactionsWordForWord() throws Exception {
        model.window = 16_000;
        file("AGENTS.md", "Never change anything in vendor/.");
        model.plays(says("Noted."), calls("plan", "{'items':[{'text':'Read every page','status':'done'}]}"));
        readsPages(0, 25);
        model.plays(calls("recall", "{'query':'MARKER3X page'}"), says("Done."));
        Deskproof desk = desk(pages);
        Run first = desk.runs().start(Task.in(work, "Do not touch vendor/, whatever happens"));
        first.await();
        file("AGENTS.md", "Never change anything in vendor/. Nor in third_party/.");

        Run run = desk.runs()
                .start(Task.continuing(first.conversation(), "Read the whole book")
                        .require("Skip no page"));

        assertThat(run.await().text()).isEqualTo("Done.");
        assertThat(eventsOf(run, RunEvent.Compacted.class)).hasSizeGreaterThanOrEqualTo(3);
        assertThat(model.requests.subList(2, model.requests.size())).allSatisfy(request -> {
            assertThat(textOf(request))
                    .contains(
                            "Never change anything in vendor/. Nor in third_party/.",
                            "Do not touch vendor/, whatever happens",
                            "Read the whole book",
                            "Skip no page");
            assertThat(size(request)).isLessThan(12_000);
        });
        assertThat(textOf(model.requests.getLast())).contains("done: Read every page");
        assertThat(model.asides)
                .allMatch(request -> size(request) < 16_000 && request.system().contains("Skip no page"));
        assertThat(model.lastHeard()).contains("Page 3 says marker3x");
    }

    @Test
    void afterACompactionTheBotWorksOnTheNewRequest() throws Exception {
        readsPages(0, 3);
        model.plays(says("Task A is done."), says("B it is."));
        Deskproof desk = desk(pages);
        Run first = desk.runs().start(Task.in(work, "Task A"));
        first.await();
        desk.conversations().compact(first.conversation(), "Keep the page numbers");

        desk.runs().start(Task.continuing(first.conversation(), "Task B")).await();

        assertThat(model.requests.getLast().messages())
                .extracting(Message::text)
                .satisfiesExactly(
                        summary -> assertThat(summary)
                                .contains("A summary.")
                                .containsSubsequence("do not take them up again", "Task A")
                                .doesNotContain("Task B"),
                        request -> assertThat(request).isEqualTo("Task B"));
        assertThat(model.asides)
                .singleElement()
                .matches(request -> request.system().contains("Keep the page numbers"));
    }

    @Test
    void anUnfinishedTaskAndTheUsersAnswersStayCurrent() throws Exception {
        model.plays(
                calls("page", "{'number':1}"),
                calls("ask_user", "{'question':'Colour?'}"),
                calls("page", "{'number':2}"),
                calls("ask_user", "{'question':'More?'}"),
                says("Done."));
        Deskproof desk = desk(pages);
        Run run = desk.runs().start(Task.in(work, "Port everything").budget(Budget.steps(1)));
        run.await();
        Outcome asking = decide(
                desk,
                desk.runs().start(Task.continuing(run.conversation(), "Go on")).await(),
                Decision.answer("Never red"));
        desk.conversations().compact(run.conversation(), "");

        decide(desk, asking, Decision.answer("No"));

        assertThat(model.requests.getLast().messages().getFirst().text())
                .containsSubsequence("asks now", "Port everything", "Go on", "Never red")
                .doesNotContain("dealt with");
    }

    @Test
    void aCompactedConversationIsTheSameAfterARestartAndInAFork() throws Exception {
        model.window = 16_000;
        readsPages(0, 9);
        model.plays(says("Done."));
        Deskproof first = desk(pages);
        Run run = first.runs().start(task());
        run.await();
        List<Message> seen = model.requests.getLast().messages();
        ConversationId fork = first.conversations()
                .fork(first.conversations()
                        .transcript(run.conversation())
                        .getLast()
                        .id());
        model.window = Model.USUAL_WINDOW;

        desk(pages).runs().start(Task.continuing(fork, "More")).await();

        assertThat(seen.getFirst().text()).contains("compacted");
        assertThat(model.requests.getLast().messages()).startsWith(seen.toArray(Message[]::new));
    }

    @Test
    void anOverflowIsCompactedEvenIfTheModelWillNotSumUp() throws Exception {
        model.aside = fails(ModelException.Kind.TOO_LONG, null);
        readsPages(0, 6);
        model.plays(fails(ModelException.Kind.TOO_LONG, null), says("Done."));

        assertThat(desk(pages).runs().start(task()).await().text()).isEqualTo("Done.");

        assertThat(size(model.requests.getLast())).isLessThan(size(model.requests.get(6)) * 3 / 4);
        assertThat(model.requests.getLast().messages().getFirst().text()).contains("page {\"number\":0}", "Do the job");
    }

    @Test
    void whatCannotBeMadeToFitFailsWithoutLooping() throws Exception {
        readsPages(0, 2);
        model.plays(fails(ModelException.Kind.TOO_LONG, null));

        Outcome outcome = desk(pages).runs().start(task()).await();

        assertThat(outcome.state()).isEqualTo(RunState.FAILED);
        assertThat(outcome.problem().orElseThrow().cause()).contains("Compacting cannot");
        assertThat(model.requests).hasSize(6);
    }

    @Test
    void aCycleOfThirtyCommandsIsNoticedAndItsUsageEstimated() throws Exception {
        model.plays((_, _) -> TestModel.calling("page", "{'number':" + model.requests.size() % 30 + "}"));
        Run run = desk(pages).runs().start(task());

        Outcome outcome = run.await();

        assertThat(outcome.state()).isEqualTo(RunState.PAUSED);
        assertThat(outcome.problem().orElseThrow().cause()).contains("circles");
        assertThat(model.requests).hasSize(70);
        assertThat(model.texts(Message.Notice.class)).singleElement().asString().contains("made before");
        assertThat(outcome.spent().estimated()).isEqualTo(70);
        assertThat(outcome.usage().input())
                .isGreaterThan(
                        model.requests.stream().mapToLong(LongRunsTest::size).sum());
    }

    @Test
    void aTokenBudgetHoldsWithNoReportedUsageAndOnlyRaisingItGoesOn() throws Exception {
        readsPages(0, 12);
        model.plays(says("Done."));
        Deskproof desk = desk(pages);
        Run run = desk.runs().start(task().budget(Budget.tokens(30_000)));

        Outcome paused = run.await();
        int calls = model.requests.size();

        assertThat(paused.problem().orElseThrow().cause()).contains("30,000 tokens");
        assertThat(paused.usage().total()).isBetween(15_000L, 30_000L);
        assertThat(model.requests)
                .extracting(ModelRequest::outputLimit)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .allMatch(limit -> limit < 30_000);
        assertThat(run.resume().await().state()).isEqualTo(RunState.PAUSED);
        assertThat(model.requests).hasSize(calls);
        desk.budgets().set(run.id(), Budget.tokens(1_000_000));
        assertThat(run.resume().await().text()).isEqualTo("Done.");
        assertThat(desk.budgets().around(run.id()))
                .allMatch(account -> account.reserved().equals(Account.Reserved.NONE));
    }

    @Test
    void aJobStopsAtTenDollarsUnlessTheDefaultsAreOff() throws Exception {
        model.price = Price.of(10, 50);
        model.window = 1_000_000;
        model.plays((_, _) -> {
            Message.Reply call = TestModel.calling("page", "{'number':" + model.requests.size() + "}");
            return model.requests.size() > 20
                    ? Message.Reply.of("Done.")
                    : new Message.Reply("", "", call.calls(), call.ending(), new Usage(100_000, 0, 0, 100), null);
        });
        Deskproof desk = desk(pages);
        Run run = desk.runs().start(task().require("Be thorough"));

        assertThat(run.await().spent().dollars().orElseThrow()).isBetween(new BigDecimal("9"), BigDecimal.TEN);
        assertThat(run.outcome().problem().orElseThrow().cause()).contains("job's budget of 10.00 USD");
        desk.settings().set(Setting.BUDGET, "off", null);
        assertThat(run.resume().await().text()).isEqualTo("Done.");
    }

    @Test
    void aDaysBudgetCoversAllRunsAndTimeCountsOnlyWork() throws Exception {
        model.plays((_, _) -> {
            clock.advance(Duration.ofMinutes(4));
            return Message.Reply.of("Done.");
        });
        Deskproof desk = desk();
        desk.settings().set(Setting.DAY_BUDGET, "7 min", null);
        desk.runs().start(task()).await();
        clock.advance(Duration.ofHours(1));
        desk.runs().start(task()).await();

        Run third = desk.runs().start(task());
        assertThat(third.await().problem().orElseThrow().cause()).contains("day's budget of 7 min", "8 min used");
        clock.advance(Duration.ofDays(1));

        assertThat(third.resume().await().state()).isEqualTo(RunState.FINISHED);
        assertThat(desk.budgets().days()).extracting(day -> day.spent().calls()).containsExactly(1L, 2L);
    }

    @Test
    void aLimitOnCostIsRefusedWhereThePriceIsUnknown() {
        assertThatThrownBy(() -> desk().runs().start(task().budget(Budget.dollars(1))))
                .hasMessageContaining("price is not known");
    }
}
