package dev.deskproof.cli.run;

import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.Run;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.run.RunState;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof resume}. */
@Command
public final class ResumeCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "RUN", arity = "0..1")
    private String typed = Shell.LAST;

    @Option(names = "--retry")
    private boolean retry;

    @Option(names = "--skip")
    private boolean skip;

    @Option(names = "--switch-model")
    private boolean switchModel;

    @Mixin
    private BudgetOptions limits = new BudgetOptions();

    @Mixin
    private Attending attending = new Attending();

    public ResumeCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (retry && skip) {
            throw new UsageException("--retry and --skip exclude each other.", "Choose one.");
        }
        Budget budget = limits.budget();
        Run run = shell.run(typed);
        return attending.resume(shell, run, () -> {
            if (run.record().state() == RunState.FINISHED) {
                return run;
            }
            if (!budget.isNone()) {
                shell.desk().budgets().set(run.record().lead(), budget);
            }
            if (retry || skip) {
                run.settleUnknown(retry ? Decision.retry() : Decision.skip(), shell.user());
            }
            return switchModel ? run.resumeSwitchingModel() : run.resume();
        });
    }
}
