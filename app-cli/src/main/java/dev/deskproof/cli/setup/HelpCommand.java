package dev.deskproof.cli.setup;

import static java.util.Objects.requireNonNull;

import dev.deskproof.cli.shell.UsageException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deskproof help}. */
@Command
public final class HelpCommand implements Runnable {
    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec spec;

    @Parameters(paramLabel = "COMMAND")
    private List<String> names = new ArrayList<>();

    @Override
    public void run() {
        CommandLine command = requireNonNull(spec).root().commandLine();
        for (String name : names) {
            command = command.getSubcommands().get(name);
            if (command == null) {
                throw new UsageException("There is no command \"" + name + "\".", "See `deskproof --help`.");
            }
        }
        command.usage(command.getOut(), command.getColorScheme());
    }
}
