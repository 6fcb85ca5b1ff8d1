package dev.deskproof.cli.run;

import dev.deskproof.cli.markdown.Markdown;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Follower;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunState;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jline.utils.Signals;
import picocli.CommandLine.Option;

/** Stays with a run until it rests: shows its progress, asks on the terminal if there is one, and prints its result. */
public final class Attending {
    @Option(names = "--json", descriptionKey = "attending.json")
    private boolean json;

    @Option(
            names = {"-v", "--verbose"},
            descriptionKey = "attending.verbose")
    private boolean verbose;

    /**
     * Returns the exit status.
     *
     * @param starter starts or carries on the run; only events from then on are shown
     */
    public int attend(Shell shell, Deskproof desk, Supplier<Run> starter) throws IOException, InterruptedException {
        long from = desk.history().position();
        return follow(shell, desk, starter.get(), from);
    }

    /** Stores a decision, then attends the run unless another process is carrying it on. */
    public int decide(Shell shell, Approval approval, Decision decision) throws IOException, InterruptedException {
        Deskproof desk = shell.desk();
        long from = desk.history().position();
        Run run = desk.approvals().decide(approval.id(), decision, shell.user());
        if (!run.isOwnedElsewhere()) {
            return follow(shell, desk, run, from);
        }
        shell.err().print(Line.of("Decided. The process that owns run " + run.id() + " carries it on."));
        if (json) {
            JsonView.print(JsonView.of(run.outcome()), desk.json(), shell.out());
        }
        return Exit.OK;
    }

    private int follow(Shell shell, Deskproof desk, Run run, long from) throws IOException, InterruptedException {
        Object usualInterrupt = Signals.register("INT", run::stop);
        shell.ifTerminated("Interrupted. Carry on with: deskproof resume " + run.id());
        if (run.isOwnedElsewhere()) {
            shell.err()
                    .print(Line.of(
                            Tone.DIM, "Following run " + run.id() + ", which another process owns. Ctrl-C stops it."));
        }
        Consumer<RunEvent> progress = json
                ? event -> JsonView.print(JsonView.of(event, run.id()), desk.json(), shell.out())
                : new ProgressLog(shell.err(), verbose);
        try {
            Outcome outcome;
            try (Follower follower = run.follow(from);
                    var show = StatusLine.below(progress, shell.err(), !json)) {
                outcome = follower.await(show);
                while (!json
                        && outcome.run().standing().waitsForUser()
                        && shell.in().isTerminal()
                        && shell.err().isTerminal()) {
                    new Asking(shell, desk, run, outcome.approval().orElseThrow()).ask();
                    outcome = follower.await(show);
                }
            }
            report(shell, desk, outcome);
            return Exit.of(outcome.state());
        } finally {
            Signals.unregister("INT", usualInterrupt);
        }
    }

    private void report(Shell shell, Deskproof desk, Outcome outcome) {
        if (json) {
            JsonView.print(JsonView.of(outcome), desk.json(), shell.out());
        } else if (outcome.state() == RunState.FINISHED && shell.out().isTerminal()) {
            shell.err().print(Line.EMPTY);
            shell.out().print(new Markdown(outcome.text(), shell.out().width()).lines());
            shell.err().print(Line.EMPTY);
        } else if (outcome.state() == RunState.FINISHED) {
            shell.out().printData(outcome.text());
        }
        shell.err().print(OutcomeView.withNextSteps(outcome));
        if (shell.out().writer().checkError()) {
            throw new ProblemException(
                    "The result could not be written to standard output.",
                    "See it with: deskproof show " + outcome.run().id());
        }
    }
}
