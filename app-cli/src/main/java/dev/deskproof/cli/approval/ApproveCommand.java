package dev.deskproof.cli.approval;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.TypedDecision;
import dev.deskproof.core.approval.Decision;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof approve}. */
@Command
public final class ApproveCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "ID")
    private String id = "";

    @Option(names = "--always")
    private boolean always;

    @Option(names = "--edit", paramLabel = "JSON")
    private @Nullable String arguments;

    @Mixin
    private Attending attending = new Attending();

    public ApproveCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (always && arguments != null) {
            throw new UsageException(
                    "--always and --edit exclude each other.",
                    "Edit it now, and add a rule with `deskproof rules add`.");
        }
        Decision decision = arguments != null
                ? TypedDecision.edit(arguments, shell.desk().json())
                : always ? Decision.always() : Decision.once();
        return attending.decide(shell, shell.desk().approvals().find(id), decision);
    }
}
