package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A command that the user may want next.
 *
 * @param command without the program's name
 */
public record NextStep(String command, String purpose) {
    private static final int MOST_TICKETS = 3;

    /** What carries a run on or, once it has finished, what to do with its work. */
    public static List<NextStep> after(Deskproof desk, Outcome outcome) {
        RunRecord run = outcome.run();
        if (run.standing().waitsForUser()) {
            return outcome.approval().map(NextStep::deciding).orElse(List.of());
        }
        if (outcome.state() == RunState.FINISHED) {
            return afterFinishing(outcome);
        }
        boolean dropped = outcome.ticket()
                .filter(ticket -> ticket.state() == TicketState.DROPPED)
                .isPresent();
        return dropped || (outcome.isActive() && !outcome.isCutOff())
                ? List.of()
                : carryingOn(desk, run, outcome.blocked());
    }

    /** For a run that has halted or was cut off. */
    public static List<NextStep> carryingOn(Deskproof desk, RunRecord run, List<Ticket> blocked) {
        var steps = new ArrayList<NextStep>();
        blocked.stream().limit(MOST_TICKETS).forEach(ticket -> steps.addAll(settling(new Blocked(desk, ticket))));
        Optional<SpentLimit> spent = SpentLimit.of(run);
        if (spent.isPresent()) {
            steps.add(new NextStep("resume " + run.id() + " " + spent.get().option(), "raise the limit and go on"));
        } else if (blocked.stream()
                .anyMatch(ticket -> ticket.block().orElseThrow().liftsOnResume())) {
            steps.add(new NextStep("resume " + run.id(), "try again"));
        } else if (blocked.isEmpty() || run.state() != RunState.PAUSED) {
            steps.add(new NextStep("resume " + run.id(), ""));
        }
        return steps;
    }

    public static List<NextStep> deciding(Approval approval) {
        return ApprovalView.commands(approval).stream()
                .map(command -> new NextStep(command, ""))
                .toList();
    }

    /** The commands themselves are never cut, so that they can be copied. */
    public static List<Line> lines(List<NextStep> steps, Shell shell, int width) {
        List<Line> commands = steps.stream()
                .map(step -> Line.of(Tone.ACCENT, "  " + shell.spell(step.command)))
                .toList();
        int widest = commands.stream().mapToInt(Line::width).max().orElse(0);
        return IntStream.range(0, steps.size())
                .mapToObj(i -> {
                    Line explained = commands.get(i).paddedTo(widest).plus(Tone.DIM, "  # " + steps.get(i).purpose);
                    return steps.get(i).purpose.isEmpty() || explained.width() > width ? commands.get(i) : explained;
                })
                .toList();
    }

    private static List<NextStep> settling(Blocked blocked) {
        Ticket ticket = blocked.ticket();
        String which = ticket.id().job()
                + (ticket.id().isWhole() ? "" : " " + ticket.id().number());
        var steps = new ArrayList<NextStep>();
        if (blocked.hasWork()) {
            steps.add(new NextStep("accept " + which, "take it as it is"));
        }
        if (blocked.takesAdvice()) {
            steps.add(new NextStep("send-back " + which + " \"REASON\"", "have it reworked"));
        }
        String only = ticket.id().isWhole() ? "" : " --ticket " + ticket.id().number();
        blocked.unrunnable()
                .ifPresent(criterion -> steps.add(new NextStep(
                        "check " + ticket.id().job() + only + " --remove "
                                + (ticket.criteria().indexOf(criterion) + 1),
                        "go on without that check")));
        return steps;
    }

    private static List<NextStep> afterFinishing(Outcome outcome) {
        RunId id = outcome.run().id();
        var steps = new ArrayList<NextStep>();
        if (outcome.files().stream().anyMatch(file -> !file.isUndone())) {
            steps.add(new NextStep("diff " + id, "see the changes; undo reverts them"));
            if (outcome.verdict() == Verdict.UNVERIFIED) {
                // Looking for the test command would slow every script's run, so that is left to `check`.
                steps.add(new NextStep("check " + id + " [COMMAND]", "verify them; by default, run tests"));
            }
        }
        if (outcome.verdict() != Verdict.UNVERIFIED) {
            steps.add(new NextStep("receipt " + id, "the proof; -o FILE saves it as a page"));
        }
        return steps;
    }
}
