package dev.deskproof.tools.shell;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.sandbox.Command;
import dev.deskproof.tools.sandbox.RunShells;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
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
        Launcher launcher = Launcher.of(context, arguments.get("network").isTrue());
        long seconds = arguments.get("timeout").longOr(0);
        Duration timeout = Duration.ofSeconds(seconds > 0 ? Math.min(seconds, MAX_SECONDS) : DEFAULT_SECONDS);
        boolean background = arguments.get("background").isTrue();
        return new Proposal(launcher.action(line), () -> {
            try {
                return background ? detach(line, launcher, context) : run(line, launcher, timeout, context);
            } catch (InterruptedException | InterruptedIOException e) {
                Thread.currentThread().interrupt();
                return ToolResult.failure("Stopped before the command started.");
            }
        });
    }

    private static ToolResult run(String line, Launcher launcher, Duration timeout, ToolContext context)
            throws IOException, InterruptedException {
        Command command = launcher.start(line, false, context.output());
        try {
            OptionalInt status = command.finish(timeout);
            Closing closing = status.isPresent() ? Closing.exited(status.getAsInt()) : Closing.timedOut(timeout);
            return closing.result(RunShells.of(context));
        } catch (InterruptedException e) {
            return ToolResult.failure("Stopped part-way. The command may have done some of its work.");
        }
    }

    private static ToolResult detach(String line, Launcher launcher, ToolContext context)
            throws IOException, InterruptedException {
        int id = BackgroundJobs.of(context).start(line, output -> launcher.start(line, true, output));
        return Closing.detached(id).result(RunShells.of(context));
    }
}
