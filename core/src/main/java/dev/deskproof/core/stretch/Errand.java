package dev.deskproof.core.stretch;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import java.io.IOException;

/**
 * A call that the program makes for itself. It passes the gate like any other, but the model is not told of it.
 *
 * @param usersOwn whether the user wrote it
 * @param changesFiles whether it can reach the workspace itself, so that a snapshot must come first
 */
public record Errand(
        String name, Json.Obj arguments, boolean usersOwn, boolean changesFiles, Bench bench, Proposer proposer) {
    /** As {@link Tool#propose}. */
    public interface Proposer {
        Proposal propose(ToolContext context) throws IOException;
    }

    /** How it ended: {@code ERROR} if it was refused, or its work threw. */
    public record Report(CheckResult.Status status, String text) {}
}
