package dev.deskproof.cli.job;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.shell.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof send-back}. */
@Command
public final class SendBackCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(
            paramLabel = "[RUN] [TICKET] REASON",
            arity = "1..*",
            hideParamSyntax = true,
            descriptionKey = "send-back.words")
    private List<String> words = new ArrayList<>();

    @Mixin
    private Attending attending = new Attending();

    public SendBackCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String reason = words.getLast();
        if (reason.isBlank() || reason.matches("#?\\d+|last|[rj][a-z]*\\d[a-z0-9]*")) {
            throw new UsageException("The bot needs to hear why.", "Give the reason last, in quotes.");
        }
        Target target = Target.of(shell, words.subList(0, words.size() - 1));
        int ticket = Tickets.meant(target);
        return attending.change(shell, target.run(), () -> target.job().sendBack(ticket, reason, shell.user()));
    }
}
