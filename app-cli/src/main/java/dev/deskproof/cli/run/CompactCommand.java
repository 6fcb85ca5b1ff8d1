package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deskproof compact}. */
@Command
public final class CompactCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "[RUN] [FOCUS]", arity = "0..*", hideParamSyntax = true, descriptionKey = "compact.words")
    private List<String> words = new ArrayList<>();

    public CompactCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Target target = Target.of(shell, words);
        shell.desk().conversations().compact(target.run().conversation(), String.join(" ", target.rest()));
        shell.err().print(Line.of("The conversation is compacted before its next model call."));
        return Exit.OK;
    }
}
