package dev.deskproof.cli.run;

import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.Task;
import dev.deskproof.core.transcript.MessageId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof resend}. */
@Command
public final class ResendCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(index = "0", paramLabel = "MESSAGE")
    private long message;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "TEXT")
    private List<String> words = new ArrayList<>();

    @Mixin
    private DoneOptions done = new DoneOptions();

    @Mixin
    private Limits limits = new Limits();

    @Mixin
    private Attending attending = new Attending();

    public ResendCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String text = String.join(" ", words);
        Task edited = shell.desk().conversations().edit(new MessageId(message), text);
        Task task = Mentions.attach(limits.applyTo(done.applyTo(edited), shell.folder()), text, shell);
        return attending.start(shell, task, false);
    }
}
