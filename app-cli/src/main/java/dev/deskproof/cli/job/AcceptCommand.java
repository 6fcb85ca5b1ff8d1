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

/** {@code deskproof accept}. */
@Command
public final class AcceptCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(
            paramLabel = "[RUN] [TICKET]",
            arity = "0..2",
            hideParamSyntax = true,
            descriptionKey = "ticket.optional")
    private List<String> words = new ArrayList<>();

    @Mixin
    private Attending attending = new Attending();

    public AcceptCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Target target = Target.of(shell, words);
        int ticket = Tickets.meant(target);
        return attending.change(shell, target.run(), () -> target.job().accept(ticket, shell.user()));
    }
}
