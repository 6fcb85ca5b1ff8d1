package dev.deskproof.cli.run;

import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof run}. */
@Command
public final class RunCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "TASK")
    private List<String> words = new ArrayList<>();

    @Option(names = "--continue", paramLabel = "RUN")
    private @Nullable String earlier;

    @Option(names = "--key", paramLabel = "KEY")
    private @Nullable String key;

    @Option(names = "--new-folder")
    private boolean newFolder;

    @Mixin
    private DoneOptions done = new DoneOptions();

    @Mixin
    private Limits limits = new Limits();

    @Mixin
    private Attending attending = new Attending();

    public RunCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String typed = String.join(" ", words);
        String piped = shell.in().piped(shell.err());
        String text = typed.isBlank() ? piped : typed;
        if (text.isBlank()) {
            throw new UsageException("There is no task.", "Give one, as in: deskproof run \"Fix the failing test\"");
        }
        if (newFolder && earlier != null) {
            throw new UsageException(
                    "--new-folder and --continue exclude each other.", "A conversation stays in its folder.");
        }
        Task task = earlier != null
                ? Task.continuing(shell.run(earlier).conversation(), text)
                : newFolder ? Task.of(text) : Task.in(shell.folder(), text);
        // Only what the user typed can attach a file: piped text may be anyone's.
        task = Mentions.attach(limits.applyTo(done.applyTo(task), shell.folder()), typed, shell);
        if (!typed.isBlank() && !piped.isBlank()) {
            task = task.attach("standard input", piped);
        }
        return attending.start(shell, key == null ? task : task.idempotencyKey(key), newFolder);
    }
}
