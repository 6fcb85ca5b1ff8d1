package dev.deskproof.cli.run;

import dev.deskproof.cli.markdown.Markdown;
import dev.deskproof.cli.question.Question;
import dev.deskproof.cli.question.Questions;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Follower;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunState;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Stays with a run until it rests: shows its progress, asks on the terminal if there is one, and prints its result. */
public final class Attendance {
    private final Shell shell;
    private final Deskproof desk;
    private final boolean json;
    private final boolean verbose;

    /** A check that is added to a finished run ends with the same answer. */
    private @Nullable String printed;

    public Attendance(Shell shell, Deskproof desk, boolean json, boolean verbose) {
        this.shell = shell;
        this.desk = desk;
        this.json = json;
        this.verbose = verbose;
    }

    /**
     * Returns the exit status.
     *
     * @param from the position in the history after which events are shown
     */
    int attend(Run first, long from) throws IOException, InterruptedException {
        Outcome outcome = watch(first, from);
        while (canAsk()) {
            long asked = desk.history().position();
            Optional<Run> next = pose(outcome);
            if (next.isEmpty()) {
                break;
            }
            outcome = watch(next.get(), asked);
        }
        shell.err().print(view(outcome).nextSteps(shell));
        if (shell.out().writer().checkError()) {
            throw new ProblemException(
                    "The result could not be written to standard output.",
                    "See it with: deskproof show " + outcome.run().id());
        }
        return Exit.of(outcome);
    }

    /** Shows a run up to its answer and summary. Only approvals are asked. */
    public Outcome watch(Run run, long from) throws IOException, InterruptedException {
        Object usualInterrupt = Signals.register("INT", run::stop);
        shell.ifTerminated("Interrupted. Carry on with: deskproof resume " + run.id());
        if (run.isOwnedElsewhere()) {
            shell.err()
                    .print(Line.of(
                            Tone.DIM, "Following run " + run.id() + ", which another process owns. Ctrl-C stops it."));
        }
        Consumer<RunEvent> progress = json
                ? event -> JsonView.print(JsonView.of(event, run.id()), desk.json(), shell.out())
                : new ProgressLog(desk, shell.err(), verbose);
        Outcome outcome;
        try (Follower follower = run.follow(from);
                var show = StatusLine.below(progress, shell.err(), !json)) {
            outcome = follower.await(show);
            while (canAsk()
                    && outcome.run().standing().waitsForUser()
                    && outcome.approval().isPresent()) {
                new Asking(shell, desk, run, outcome.approval().get()).ask();
                outcome = follower.await(show);
            }
        } finally {
            Signals.unregister("INT", usualInterrupt);
        }
        report(outcome);
        return outcome;
    }

    private boolean canAsk() {
        return !json && shell.in().isTerminal() && shell.err().isTerminal();
    }

    /** An answer that has gone to a program is final, so nothing is offered after it. */
    private Optional<Run> pose(Outcome outcome) throws IOException, InterruptedException {
        Optional<Question> question =
                outcome.state() == RunState.FINISHED && !shell.out().isTerminal()
                        ? Optional.empty()
                        : new Questions(desk, shell.user()).about(outcome);
        return question.isEmpty()
                ? Optional.empty()
                : new Posing(shell, desk.runs().get(outcome.run().id()), question.get()).ask();
    }

    private void report(Outcome outcome) {
        if (json) {
            JsonView.print(JsonView.of(outcome), desk.json(), shell.out());
        } else if (outcome.state() == RunState.FINISHED && !outcome.text().equals(printed)) {
            printed = outcome.text();
            printAnswer(outcome.text());
        }
        outcome.approval().map(ApprovalView::card).ifPresent(shell.err()::print);
        shell.err().print(view(outcome).summary());
    }

    private void printAnswer(String text) {
        if (shell.out().isTerminal()) {
            shell.err().print(Line.EMPTY);
            shell.out().print(new Markdown(text, shell.out().width()).lines());
            shell.err().print(Line.EMPTY);
        } else {
            shell.out().printData(text);
        }
    }

    private OutcomeView view(Outcome outcome) {
        return new OutcomeView(desk, outcome, shell.err().width());
    }
}
