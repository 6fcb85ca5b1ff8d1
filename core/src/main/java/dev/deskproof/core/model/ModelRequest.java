package dev.deskproof.core.model;

import java.util.List;

/**
 * Everything that a model is asked. Within a conversation each request begins with the one before, and every call in it
 * is followed by its result. While a run works, messages that did not change are the same instances.
 */
public record ModelRequest(String system, List<ToolSpec> tools, List<Message> messages) {
    public ModelRequest {
        tools = List.copyOf(tools);
        messages = List.copyOf(messages);
    }
}
