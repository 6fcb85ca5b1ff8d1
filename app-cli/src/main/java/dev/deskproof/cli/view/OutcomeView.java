package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.text.Labels;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** How a run stands, and what to do about it. */
public final class OutcomeView {
    private OutcomeView() {}

    public static Line state(RunState state) {
        Tone tone = switch (state) {
            case FINISHED -> Tone.GOOD;
            case FAILED -> Tone.BAD;
            case WAITING, PAUSED, STOPPED -> Tone.WARNING;
            case QUEUED, RUNNING -> Tone.ACCENT;
        };
        return Line.of(tone, Labels.of(state));
    }

    /** Any problem, then one line of state, verdict, time and tokens. */
    public static List<Line> summary(Outcome outcome) {
        RunRecord run = outcome.run();
        var lines = new ArrayList<Line>();
        outcome.problem().map(ProblemView::of).ifPresent(lines::addAll);
        var facts = new StringJoiner(" · ", " · ", "");
        if (outcome.state() == RunState.FINISHED) {
            facts.add(Labels.of(outcome.verdict()));
            facts.add(Amounts.duration(
                    Duration.between(run.created(), run.standing().since())));
        }
        if (outcome.usage().total() > 0) {
            facts.add(Amounts.tokens(outcome.usage().total()));
        }
        lines.add(state(outcome.state())
                .plus(Tone.DIM, facts.add("run " + run.id()).toString()));
        return lines;
    }

    /** The summary, with what the user is asked and the commands that carry the run on. */
    public static List<Line> withNextSteps(Outcome outcome) {
        var lines = new ArrayList<Line>();
        outcome.approval().map(ApprovalView::card).ifPresent(lines::addAll);
        lines.addAll(summary(outcome));
        boolean resumable = outcome.isCutOff()
                || !(outcome.state() == RunState.FINISHED || outcome.state().isUnderWay());
        List<String> commands = outcome.run().standing().waitsForUser()
                ? outcome.approval().map(ApprovalView::commands).orElse(List.of())
                : resumable ? List.of("resume " + outcome.run().id()) : List.of();
        commands.forEach(command -> lines.add(Line.of(Tone.ACCENT, "  deskproof " + command)));
        return lines;
    }
}
