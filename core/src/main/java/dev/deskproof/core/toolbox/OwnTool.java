package dev.deskproof.core.toolbox;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tool of the core's, which may change the run that calls it. No tool from outside can. */
public abstract sealed class OwnTool implements Tool
        permits ToolSearch, PlanTool, AskUserTool, AllowHostTool, TicketsTool, WaitTool, RecallTool {
    private final String name;
    private final @Nullable String group;

    OwnTool(String name, @Nullable String group) {
        this.name = name;
        this.group = group;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final Optional<String> group() {
        return Optional.ofNullable(group);
    }

    @Override
    public final ToolSpec spec(JsonCodec json) {
        return ToolSpec.load(OwnTool.class, name, json);
    }

    /** Whether it must not run beside other calls, although it changes no file. */
    public boolean runsAlone() {
        return false;
    }

    @Override
    public final Proposal propose(Json.Obj arguments, ToolContext context) {
        return propose(arguments, (OwnContext) context);
    }

    abstract Proposal propose(Json.Obj arguments, OwnContext context);

    /** What a successful call does to its run. It is stored in one transaction with the result. */
    public void apply(RunChange change, Json arguments) {}
}
