package dev.deskproof.tools.shell;

import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.sandbox.Command;
import dev.deskproof.tools.sandbox.Confinement;
import dev.deskproof.tools.sandbox.Platform;
import dev.deskproof.tools.sandbox.RunShells;
import dev.deskproof.tools.sandbox.WorkspaceCopy;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Runs command lines for one call, confined as well as the machine allows. */
public final class Launcher {
    /**
     * How a command that was waited for ended.
     *
     * @param status empty if it timed out
     */
    public record Ending(OptionalInt status, ToolResult result) {}

    private final ToolContext context;
    private final Optional<Problem> obstacle;
    private final Confinement confinement;

    private Launcher(ToolContext context, Optional<Problem> obstacle, boolean direct) {
        this.context = context;
        this.obstacle = obstacle;
        this.confinement = obstacle.isPresent() ? Confinement.NONE : direct ? Confinement.DIRECT : Confinement.PROXIED;
    }

    /** For commands behind the proxy. It starts the run's sandbox, to learn whether there is one. */
    public static Launcher of(ToolContext context) throws InterruptedIOException {
        return of(context, false);
    }

    static Launcher of(ToolContext context, boolean direct) throws InterruptedIOException {
        return new Launcher(context, RunShells.of(context).obstacle(context), direct);
    }

    public boolean isSandboxed() {
        return confinement != Confinement.NONE;
    }

    /** The run's private temporary folder, as commands name it. */
    public Path temp() {
        return isSandboxed() && Platform.current() == Platform.LINUX
                ? Path.of("/tmp")
                : context.paths().places().temp();
    }

    public Action action(String line) {
        return switch (confinement) {
            case PROXIED ->
                Action.of(line, context.paths().isReadOnly() ? Risk.SAFE : Risk.CONTAINED, Action.Reach.WORKSPACE)
                        .needing(new Grant(Grant.Kind.COMMAND, line));
            case DIRECT ->
                Action.of(line, Risk.APPROVE, Action.Reach.OUTSIDE)
                        .because("It can reach any host, this machine and its private network included.")
                        .needing(new Grant(Grant.Kind.NETWORK_COMMAND, line));
            case NONE ->
                Action.of(line, Risk.APPROVE, Action.Reach.OUTSIDE)
                        .because("It runs with all your rights, in no sandbox. " + obstacle.orElseThrow())
                        .needing(new Grant(
                                Grant.Kind.UNSANDBOXED,
                                context.paths().places().workspace().toString()));
        };
    }

    Command start(String line, boolean detached, OutputStream output) throws IOException, InterruptedException {
        return RunShells.of(context).start(line, confinement, detached, output, context);
    }

    /** Runs a command to its end in the workspace. */
    public Ending run(String line, Duration timeout, OutputStream output) throws IOException, InterruptedException {
        OptionalInt status = start(line, false, output).finish(timeout);
        return ending(status, timeout, RunShells.of(context).takeRefusedHosts());
    }

    /** Runs a command to its end on a copy of the workspace, which is prepared first and deleted afterwards. */
    public Ending runOnCopy(String line, Duration timeout, OutputStream output, WorkspaceCopy.Preparation preparation)
            throws IOException, InterruptedException {
        try (WorkspaceCopy copy = WorkspaceCopy.open(context, isSandboxed(), preparation)) {
            OptionalInt status = copy.start(line, output).finish(timeout);
            return ending(status, timeout, copy.takeRefusedHosts());
        }
    }

    private static Ending ending(OptionalInt status, Duration timeout, List<Grant> refused) {
        Closing closing = status.isPresent()
                ? Closing.exited(status.getAsInt())
                : new Closing("Timed out after " + timeout.toSeconds() + " s and was killed.", true);
        return new Ending(status, closing.result(false, closing.failed() ? refused : List.of()));
    }
}
