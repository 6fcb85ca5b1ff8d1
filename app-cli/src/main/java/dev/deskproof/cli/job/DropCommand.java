package dev.deskproof.cli.job;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof drop}. */
@Command
public final class DropCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "[RUN] TICKET", arity = "1..2", hideParamSyntax = true, descriptionKey = "ticket.needed")
    private List<String> words = new ArrayList<>();

    @Mixin
    private Attending attending = new Attending();

    public DropCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Target target = Target.of(shell, words);
        int ticket = Tickets.named(target);
        return ticket == 0
                ? GoalCommand.clear(shell, target.job())
                : attending.change(shell, target.run(), () -> target.job().drop(ticket, shell.user()));
    }
}
