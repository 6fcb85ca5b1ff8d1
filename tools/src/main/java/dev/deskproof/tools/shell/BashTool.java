package dev.deskproof.tools.shell;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.sandbox.Command;
import dev.deskproof.tools.sandbox.Confinement;
import dev.deskproof.tools.sandbox.RunShells;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** Runs a command line. */
final class BashTool implements Tool {
    private static final long DEFAULT_SECONDS = 120;
    private static final long MAX_SECONDS = 3600;

    @Override
    public String name() {
        return "bash";
    }

    @Override
    public ToolSpec spec(JsonCodec json) {
        return ToolSpec.load(BashTool.class, name(), json);
    }

    @Override
    public Proposal propose(Json.Obj arguments, ToolContext context) throws IOException {
        String line = arguments.get("command").text();
        if (line.isBlank()) {
            throw new ProblemException("The command is empty.", "Give a command line to run.");
        }
        if (line.indexOf('\0') >= 0) {
            throw new ProblemException(
                    "The command contains a NUL character, which no shell accepts.", "Produce it with printf '\\0'.");
        }
        Optional<Problem> obstacle = shells(context).obstacle(context);
        Confinement confinement = obstacle.isPresent()
                ? Confinement.NONE
                : arguments.get("network").isTrue() ? Confinement.DIRECT : Confinement.PROXIED;
        Action action = switch (confinement) {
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
        long seconds = arguments.get("timeout").longOr(0);
        Duration timeout = Duration.ofSeconds(seconds > 0 ? Math.min(seconds, MAX_SECONDS) : DEFAULT_SECONDS);
        boolean background = arguments.get("background").isTrue();
        return new Proposal(action, () -> {
            try {
                return background ? detach(line, confinement, context) : run(line, confinement, timeout, context);
            } catch (InterruptedException | InterruptedIOException e) {
                Thread.currentThread().interrupt();
                return ToolResult.failure("Stopped before the command started.");
            }
        });
    }

    private static ToolResult run(String line, Confinement confinement, Duration timeout, ToolContext context)
            throws IOException, InterruptedException {
        RunShells shells = shells(context);
        Command command = shells.start(line, confinement, false, context.output(), context);
        try {
            OptionalInt status = command.await(timeout);
            if (status.isEmpty()) {
                command.kill();
                return Closing.timedOut(timeout).result(shells);
            }
            return Closing.exited(status.getAsInt()).result(shells);
        } catch (InterruptedException e) {
            command.kill();
            return ToolResult.failure("Stopped part-way. The command may have done some of its work.");
        }
    }

    private static ToolResult detach(String line, Confinement confinement, ToolContext context)
            throws IOException, InterruptedException {
        RunShells shells = shells(context);
        int id = BackgroundJobs.of(context)
                .start(line, output -> shells.start(line, confinement, true, output, context));
        return Closing.detached(id).result(shells);
    }

    static RunShells shells(ToolContext context) {
        return context.runScoped(RunShells.class, RunShells::new);
    }
}
