package dev.deskproof.core.tool;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.util.Optional;

/** Something that a model can call. One instance serves many runs at once. */
public interface Tool {
    /** The name in {@link #spec}. */
    String name();

    /** Asked for once, when a model first needs it. */
    ToolSpec spec(JsonCodec json);

    /**
     * The group under which the prompt mentions this tool, leaving the model to find it with {@code tool_search}. A tool
     * with no group is declared in every request.
     */
    default Optional<String> group() {
        return Optional.empty();
    }

    /**
     * Works out what a call would do. It may look, but must change nothing and reveal nothing that the action itself
     * would need leave for: it runs before the gate, and perhaps more than once.
     *
     * @param arguments already checked against the schema
     * @throws ProblemException if the call makes no sense; the model is told
     */
    Proposal propose(Json.Obj arguments, ToolContext context) throws IOException;
}
