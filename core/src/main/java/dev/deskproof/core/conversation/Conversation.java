package dev.deskproof.core.conversation;

import dev.deskproof.core.model.ToolSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Messages between the user and a bot. The system prompt and the declared tools never change, so that each request
 * extends the last.
 *
 * @param origin the conversation that this one is a branch of, or else itself; all its branches share temporary files
 */
public record Conversation(
        ConversationId id,
        ConversationId origin,
        Path workspace,
        String system,
        List<ToolSpec> tools,
        Briefed briefed) {
    public Conversation {
        tools = List.copyOf(tools);
    }

    public Conversation briefedWith(Map<String, String> sections) {
        return new Conversation(id, origin, workspace, system, tools, briefed.updatedTo(sections));
    }

    /** A new conversation with the same prefix, and as yet no messages. */
    public Conversation branch() {
        return new Conversation(ConversationId.fresh(), origin, workspace, system, tools, briefed.forBranch());
    }
}
