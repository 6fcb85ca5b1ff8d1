package dev.deskproof.tools.shell;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.sandbox.RunShells;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** Reads, lists or ends background jobs. All are safe: a run may always end what it started. */
final class BackgroundTool implements Tool {
    static final Tool OUTPUT = new BackgroundTool("background_output", BackgroundTool::output);
    static final Tool LIST = new BackgroundTool("background_list", BackgroundTool::list);
    static final Tool STOP = new BackgroundTool("background_stop", BackgroundTool::stop);

    private static final long MAX_WAIT_SECONDS = 3600;
    private static final int LISTED_LENGTH = 200;

    private final String name;
    private final BiFunction<Json, ToolContext, Proposal> proposer;

    private BackgroundTool(String name, BiFunction<Json, ToolContext, Proposal> proposer) {
        this.name = name;
        this.proposer = proposer;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public ToolSpec spec(JsonCodec json) {
        return ToolSpec.load(BackgroundTool.class, name, json);
    }

    @Override
    public Optional<String> group() {
        return Optional.of("background jobs");
    }

    @Override
    public Proposal propose(Json.Obj arguments, ToolContext context) {
        return proposer.apply(arguments, context);
    }

    private static Proposal output(Json arguments, ToolContext context) {
        BackgroundJobs.Job job = job(arguments, context);
        String until = arguments.get("until").text();
        long seconds = Math.clamp(arguments.get("wait").longOr(until.isEmpty() ? 0 : 60), 0, MAX_WAIT_SECONDS);
        return new Proposal(Action.reading(job.line()), () -> {
            job.backlog().await(until, Duration.ofSeconds(seconds));
            return report(job, context);
        });
    }

    private static Proposal stop(Json arguments, ToolContext context) {
        BackgroundJobs.Job job = job(arguments, context);
        return new Proposal(Action.of(job.line(), Risk.SAFE, Action.Reach.WORKSPACE), () -> {
            job.command().kill();
            return report(job, context);
        });
    }

    private static Proposal list(Json arguments, ToolContext context) {
        return new Proposal(Action.reading("background jobs"), () -> {
            var lines = new StringJoiner("\n").setEmptyValue("There are no background jobs.");
            for (BackgroundJobs.Job job : BackgroundJobs.of(context).all()) {
                String line = job.line().replace('\n', ' ');
                lines.add(job.id() + " (" + job.state() + "): "
                        + line.substring(0, Math.min(line.length(), LISTED_LENGTH)));
            }
            return ToolResult.of(lines.toString());
        });
    }

    private static BackgroundJobs.Job job(Json arguments, ToolContext context) {
        return BackgroundJobs.of(context).get(arguments.get("id").longOr(0));
    }

    private static ToolResult report(BackgroundJobs.Job job, ToolContext context)
            throws IOException, InterruptedException {
        // The state first, so that a job said to have ended has no output left unread.
        String state = job.state();
        context.output().write(job.backlog().take());
        return new Closing("Background job " + job.id() + ": " + state + ".", false).result(RunShells.of(context));
    }
}
