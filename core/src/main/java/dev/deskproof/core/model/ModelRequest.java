package dev.deskproof.core.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a model is asked. Between compactions each request of a conversation begins with the one before, and
 * every call in it is followed by its result. While a run works, messages that did not change are the same instances.
 *
 * @param outputLimit the most tokens of reply that the budget has room for; {@code null} if it has room for any
 */
public record ModelRequest(
        String system,
        List<ToolSpec> tools,
        List<Message> messages,
        @Nullable Integer outputLimit) {
    public ModelRequest {
        tools = List.copyOf(tools);
        messages = List.copyOf(messages);
    }

    public ModelRequest(String system, List<ToolSpec> tools, List<Message> messages) {
        this(system, tools, messages, null);
    }

    public ModelRequest limitedTo(@Nullable Integer tokens) {
        return new ModelRequest(system, tools, messages, tokens);
    }
}
