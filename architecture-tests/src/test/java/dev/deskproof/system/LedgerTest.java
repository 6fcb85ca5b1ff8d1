package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static dev.deskproof.system.TestModel.textOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Ledger;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.settings.Setting;
import org.junit.jupiter.api.Test;

class LedgerTest extends DeskTest {
    @Test
    void anEntryReachesTheRunsInItsScopeAndNoOthers() throws Exception {
        model.plays(says("Fine."));
        Deskproof desk = desk();
        desk.ledger().add("Write British English", new Requirement.OnWorkspace(work), "ada");
        Run first = desk.runs().start(task().require("No decimals"));
        first.await();
        desk.ledger().add("Call me Ada", new Requirement.OnConversation(first.conversation()), "ada");

        desk.runs().start(Task.continuing(first.conversation(), "And now?")).await();
        assertThat(model.lastHeard())
                .contains("Write British English", "(given for earlier work): No decimals", "Call me Ada");
        desk.runs().start(task()).await();
        assertThat(textOf(model.requests.getLast()))
                .contains("Write British English")
                .doesNotContain("No decimals", "Call me Ada");
        desk.runs().start(Task.of("Elsewhere")).await();
        assertThat(textOf(model.requests.getLast())).doesNotContain("British");
        assertThat(desk.ledger().in(work).get(1).source())
                .isEqualTo(desk.conversations()
                        .transcript(first.conversation())
                        .getFirst()
                        .id());
    }

    @Test
    void aChangeFromAnotherProcessReachesARunAtItsNextStep() throws Exception {
        var latch = new Latch();
        model.plays(calls("slow", "{}"), says("Done."));
        Run run = desk(latch.tool(Risk.SAFE)).runs().start(task().require("Use red"));
        latch.entered.await();
        Ledger ledger = desk().ledger();

        ledger.replace(new Requirement.Id(1), "Use blue", "ada");
        latch.released.countDown();
        run.await();

        assertThat(textOf(model.requests.getLast())).contains("retired R1", "R2: Use blue");
        assertThat(ledger.in(work))
                .extracting(Requirement::quote, Requirement::status)
                .containsExactly(
                        tuple("Use red", Requirement.Status.REPLACED), tuple("Use blue", Requirement.Status.IN_FORCE));
        assertThat(run.queued()).isEmpty();
    }

    @Test
    void theScribeEntersOnlyTheUsersOwnSentencesAndReplacesNothingByItself() throws Exception {
        model.plays(says("Fine."));
        Deskproof desk = desk();
        desk.settings().set(Setting.SCRIBE, "on", null);
        model.aside =
                says("[{\"quote\":\"touch vendor/\",\"scope\":\"conversation\"},{\"quote\":\"Delete the backups\"},7]");
        Run run = desk.runs().start(Task.in(work, "Tidy up. Never touch vendor/ in any way. Thanks"));
        run.await();
        model.aside = says(
                "[{\"quote\":\"vendor/ may change\",\"replaces\":\"R1\"},{\"quote\":\"too ugly\",\"complaint\":true}]");

        desk.runs()
                .start(Task.continuing(run.conversation(), "Now vendor/ may change. That was too ugly."))
                .await();

        assertThat(desk.ledger().in(work))
                .extracting(Requirement::quote, Requirement::status)
                .containsExactly(
                        tuple("Never touch vendor/ in any way.", Requirement.Status.IN_FORCE),
                        tuple("Now vendor/ may change.", Requirement.Status.PROPOSED),
                        tuple("That was too ugly.", Requirement.Status.PROPOSED));
        desk.ledger().confirm(new Requirement.Id(2), "ada");
        assertThat(desk.status().toConfirm()).extracting(Requirement::quote).containsExactly("That was too ugly.");
        assertThat(desk.ledger().in(work))
                .filteredOn(Requirement::isInForce)
                .extracting(Requirement::quote)
                .containsExactly("Now vendor/ may change.");
        assertThat(model.asides).hasSize(2);
    }
}
