package dev.deskproof.core.toolbox;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.tool.Tool;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tool of the core's, which may change the run that calls it. No tool from outside can. */
public abstract sealed class OwnTool implements Tool permits ToolSearch, PlanTool, AskUserTool, AllowHostTool {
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

    /** The run as a successful call leaves it. It is stored in one transaction with the result. */
    public RunRecord apply(RunRecord run, Json arguments) {
        return run;
    }
}
