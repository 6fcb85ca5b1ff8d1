package dev.deskproof.core.conversation;

import dev.deskproof.core.model.ToolSpec;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Messages between the user and a bot. The system prompt and the declared tools never change, so that each request
 * extends the last.
 *
 * @param briefing what the model has been told of its surroundings so far, by section
 */
public record Conversation(
        ConversationId id, Path workspace, String system, List<ToolSpec> tools, Map<String, String> briefing) {
    public Conversation {
        tools = List.copyOf(tools);
        briefing = Collections.unmodifiableMap(new LinkedHashMap<>(briefing));
    }

    public Conversation briefedWith(Map<String, String> sections) {
        return new Conversation(id, workspace, system, tools, sections);
    }
}
