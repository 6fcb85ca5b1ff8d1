package dev.deskproof.cli.job;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.NextStep;
import dev.deskproof.core.Job;
import dev.deskproof.core.Run;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof goal}. */
@Command
public final class GoalCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(index = "0", paramLabel = "pause|resume|clear", descriptionKey = "goal.action")
    private String action = "";

    @Parameters(index = "1", paramLabel = "RUN", arity = "0..1", descriptionKey = "RUN[0]")
    private String typed = Shell.LAST;

    @Mixin
    private Attending attending = new Attending();

    public GoalCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        return switch (action) {
            case "pause" -> pause(job());
            case "resume" -> attending.resume(shell, job().lead(), job()::resume);
            case "clear" -> clear(shell, job());
            default ->
                throw new UsageException(
                        "\"" + action + "\" is not pause, resume or clear.",
                        "To set a goal, use: deskproof run --goal TASK");
        };
    }

    static int clear(Shell shell, Job job) {
        Run lead = job.drop(0, shell.user());
        shell.err().print(Line.of("Job " + job.id() + " is dropped. Its files stay as they are."));
        if (!lead.outcome().files().isEmpty()) {
            shell.err()
                    .print(NextStep.lines(
                            List.of(new NextStep("undo " + lead.id(), "take its changes back")),
                            shell,
                            shell.err().width()));
        }
        return Exit.OK;
    }

    private int pause(Job job) {
        job.pause();
        shell.err().print(Line.of("Job " + job.id() + " halts at its next checkpoint."));
        shell.err()
                .print(NextStep.lines(
                        List.of(new NextStep("goal resume " + job.id(), "")),
                        shell,
                        shell.err().width()));
        return Exit.OK;
    }

    private Job job() {
        return new Target(shell.run(typed), List.of()).job();
    }
}
