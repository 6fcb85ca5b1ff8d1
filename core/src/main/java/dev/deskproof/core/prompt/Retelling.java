package dev.deskproof.core.prompt;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.model.Message;

/** A message as plain text, for a model that reads about a conversation rather than taking part in it. */
public final class Retelling {
    private Retelling() {}

    public static String of(Message message) {
        return switch (message) {
            case Message.User user -> "User: " + user.text();
            case Message.Notice notice -> notice.text();
            case Message.Result result -> (result.failed() ? "Failed: " : "Result: ") + result.text();
            case Message.Reply reply ->
                "Bot: " + reply.text()
                        + reply.calls().stream()
                                .map(call -> "\n" + call.name() + " " + call.arguments())
                                .collect(joining());
        };
    }
}
