package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.inbox.QueuedMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deskproof steer}. */
@Command
public final class SteerCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(index = "0", paramLabel = "RUN")
    private String typed = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "TEXT")
    private List<String> words = new ArrayList<>();

    public SteerCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        QueuedMessage message = shell.run(typed).steer(String.join(" ", words));
        shell.err().print(Line.of("The bot reads this at its next step (message " + message.id() + ")."));
        return Exit.OK;
    }
}
