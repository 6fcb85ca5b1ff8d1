package dev.deskproof.cli.setup;

import static java.util.Objects.requireNonNull;

import dev.deskproof.cli.shell.Shell;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code deskproof completion}. */
@Command
public final class CompletionCommand implements Runnable {
    private final Shell shell;

    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    public CompletionCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        CommandLine root = requireNonNull(spec).root().commandLine();
        shell.out().printData(AutoComplete.bash(root.getCommandName(), root));
    }
}
