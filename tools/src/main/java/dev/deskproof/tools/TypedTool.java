package dev.deskproof.tools;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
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
import org.jspecify.annotations.Nullable;

/** A program's own tool. What the user approves is its arguments, in full. */
record TypedTool<A extends Record>(
        String name, String description, Class<A> type, Risk risk, Tools.ContextualHandler<A> handler) implements Tool {

    @Override
    public ToolSpec spec(JsonCodec json) {
        Json.Obj schema = json.schemaOf(type);
        return new ToolSpec(
                name,
                description,
                schema.with("properties", schema.get("properties").fields()));
    }

    @Override
    public Proposal propose(Json.Obj arguments, ToolContext context) {
        JsonCodec json = context.json();
        A bound = bind(arguments, json);
        Action action = Action.of(
                        json.write(arguments), risk, risk == Risk.SAFE ? Action.Reach.NONE : Action.Reach.OUTSIDE)
                .needing(new Grant(Grant.Kind.TOOL, name));
        return new Proposal(action, () -> report(handler.handle(bound, context), json));
    }

    private A bind(Json arguments, JsonCodec json) {
        try {
            return json.bind(arguments, type);
        } catch (JsonException e) {
            throw new ProblemException(
                    new Problem("Wrong arguments for " + name + ": " + e.getMessage(), "Correct them."), e);
        }
    }

    /** The work is done by now, so a result that cannot be shown must not look like a failure to be repeated. */
    private static ToolResult report(@Nullable Object result, JsonCodec json) {
        try {
            return switch (result) {
                case null -> ToolResult.of("Done.");
                case ToolResult ready -> ready;
                case String text -> ToolResult.of(text);
                case Json value -> ToolResult.of(json.write(value));
                default -> ToolResult.of(json.write(json.unbind(result)));
            };
        } catch (JsonException e) {
            return ToolResult.of("Done. Its result cannot be shown: " + e.getMessage());
        }
    }
}
