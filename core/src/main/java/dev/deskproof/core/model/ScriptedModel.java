package dev.deskproof.core.model;

import dev.deskproof.core.text.ShortIds;
import java.util.List;

/**
 * A model that plays fixed replies, for demos and tests. A conversation that holds <i>n</i> replies gets the one at
 * index <i>n</i>, so it carries on correctly after a restart and serves many runs at once. The last reply repeats.
 */
public final class ScriptedModel implements Model {
    private final List<Message.Reply> replies;

    public ScriptedModel(List<Message.Reply> replies) {
        this.replies = List.copyOf(replies);
    }

    public static ScriptedModel of(Message.Reply... replies) {
        return new ScriptedModel(List.of(replies));
    }

    /** A final answer. */
    public static Message.Reply says(String text) {
        return Message.Reply.of(text);
    }

    /** One call, with its arguments as JSON text. */
    public static Message.Reply calls(String tool, String arguments) {
        return Message.Reply.of("", new ToolCall(ShortIds.next('t'), tool, arguments));
    }

    @Override
    public String endpoint() {
        return "scripted model";
    }

    @Override
    public Message.Reply answer(ModelRequest request, ModelContext context) {
        int given = (int) request.messages().stream()
                .filter(Message.Reply.class::isInstance)
                .count();
        Message.Reply reply = replies.get(Math.min(given, replies.size() - 1));
        context.text(reply.text());
        return reply;
    }
}
