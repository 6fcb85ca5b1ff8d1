package dev.deskproof.cli.question;

import dev.deskproof.cli.question.Question.Choice;
import dev.deskproof.cli.view.Blocked;
import dev.deskproof.cli.view.SpentLimit;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Job;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.ticket.Ticket;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds what to ask about a run at rest.
 *
 * @param user who answers, for the history
 */
public record Questions(Deskproof desk, String user) {
    public Optional<Question> about(Outcome outcome) {
        Run run = desk.runs().get(outcome.run().id());
        return switch (outcome.state()) {
            case PAUSED ->
                SpentLimit.of(outcome.run())
                        .map(spent -> raising(run, spent))
                        .or(() -> outcome.blocked().stream().findFirst().map(ticket -> settling(run, ticket)));
            case FINISHED ->
                outcome.files().stream().allMatch(NetChange::isUndone)
                        ? Optional.empty()
                        : desk.checks().offeredFor(run.id()).stream()
                                .findFirst()
                                .map(check -> offering(run, check));
            default -> Optional.empty();
        };
    }

    private Question settling(Run run, Ticket ticket) {
        Job job = desk.jobs().get(ticket.id().job());
        int number = ticket.id().number();
        var blocked = new Blocked(desk, ticket);
        var choices = new ArrayList<Choice>();
        if (blocked.hasWork()) {
            choices.add(Choice.doing("a", "accept", () -> job.accept(number, user)));
        }
        if (blocked.takesAdvice()) {
            choices.add(new Choice("b", "REASON", "send back", reason -> {
                if (reason.isEmpty()) {
                    throw new ProblemException("The bot needs to hear why.", "Type b, then the reason.");
                }
                return Optional.of(job.sendBack(number, reason, user));
            }));
        }
        if (ticket.block().orElseThrow().liftsOnResume()) {
            choices.add(Choice.doing("t", "try again", run::resume));
        }
        blocked.unrunnable()
                .ifPresent(criterion -> choices.add(
                        Choice.doing("r", "remove the check", () -> job.removeCheck(number, criterion.check()))));
        choices.add(Choice.leaving("l", "leave it"));
        return new Question(number == 0 ? "What now?" : "What about #" + number + "?", choices, false);
    }

    private Question raising(Run run, SpentLimit spent) {
        Measure measure = spent.measure();
        Function<Long, Run> raise = limit -> {
            desk.budgets().set(run.id(), Budget.of(measure, limit));
            return run.resume();
        };
        return new Question(
                "Raise it to " + measure.format(spent.raised()) + "?",
                List.of(
                        Choice.doing("y", "yes", () -> raise.apply(spent.raised())),
                        new Choice(
                                "r", "LIMIT", "raise to that", limit -> Optional.of(raise.apply(measure.parse(limit)))),
                        Choice.leaving("n", "no")),
                false);
    }

    private Question offering(Run run, Check.Command check) {
        return new Question(
                "Check it with `" + check.line() + "`?",
                List.of(
                        Choice.doing("y", "yes", () -> desk.checks().apply(run.id(), check)),
                        Choice.doing("a", "always here", () -> {
                            desk.checks().remember(run.record().workspace(), check);
                            return desk.checks().apply(run.id(), check);
                        }),
                        Choice.leaving("n", "no")),
                true);
    }
}
