package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Ticket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** How a run stands, and what to do about it. */
public record OutcomeView(Deskproof desk, Outcome outcome, int width) {
    private static final int MOST_FILES = 8;
    private static final int MOST_CARDS = 3;

    public static Line state(RunState state) {
        Tone tone = switch (state) {
            case FINISHED -> Tone.GOOD;
            case FAILED -> Tone.BAD;
            case WAITING, PAUSED, STOPPED -> Tone.WARNING;
            case QUEUED, RUNNING -> Tone.ACCENT;
        };
        return Line.of(tone, Labels.of(state));
    }

    /** What holds it up, the files that it changed, then one line of state, verdict, time and cost. */
    public List<Line> summary() {
        var lines = new ArrayList<Line>();
        List<Ticket> blocked = outcome.blocked();
        blocked.stream().limit(MOST_CARDS).forEach(ticket -> lines.addAll(TicketView.card(desk, ticket, width)));
        if (blocked.size() > MOST_CARDS) {
            lines.add(Line.of(Tone.WARNING, "In all, " + blocked.size() + " tickets need you. The board has them."));
        }
        outcome.problem()
                .filter(problem -> blocked.stream()
                        .noneMatch(ticket -> problem.cause()
                                .contains(ticket.block().orElseThrow().problem().cause())))
                .ifPresent(problem -> ProblemView.of(problem).forEach(line -> lines.addAll(line.wrappedTo(width))));
        // A piece's card has its own files.
        if (blocked.stream().allMatch(ticket -> ticket.id().isWhole())) {
            FilesView.first(
                            outcome.files().stream()
                                    .filter(file -> !file.isUndone())
                                    .map(NetChange::change)
                                    .toList(),
                            MOST_FILES)
                    .forEach(line -> lines.add(Line.of("  ").plus(line)));
        }
        lines.add(closing());
        return lines;
    }

    /** The commands that the user may want next. */
    public List<Line> nextSteps(Shell shell) {
        return NextStep.lines(NextStep.after(desk, outcome), shell, width);
    }

    /** What the user is asked, the summary and the next steps. */
    public List<Line> all(Shell shell) {
        var lines = new ArrayList<Line>();
        outcome.approval().map(ApprovalView::card).ifPresent(lines::addAll);
        lines.addAll(summary());
        lines.addAll(nextSteps(shell));
        return lines;
    }

    private Line closing() {
        RunRecord run = outcome.run();
        boolean finished = outcome.state() == RunState.FINISHED;
        Line line = state(outcome.state());
        if (finished || outcome.verdict() == Verdict.REJECTED) {
            boolean nothingAtStake =
                    outcome.ticket().isEmpty() && outcome.files().isEmpty();
            line = line.plus(Tone.DIM, " · ")
                    .plus(
                            nothingAtStake
                                    ? Line.of(Tone.DIM, Labels.of(outcome.verdict()))
                                    : TicketView.verdict(outcome.verdict()));
        }
        var facts = new StringJoiner(" · ", " · ", "");
        if (finished) {
            facts.add(Amounts.duration(Duration.ofMillis(outcome.spent().millis())));
        }
        if (outcome.usage().total() > 0) {
            facts.add(Amounts.cost(outcome.spent()));
        }
        return line.plus(Tone.DIM, facts.add("run " + run.id()).toString());
    }
}
