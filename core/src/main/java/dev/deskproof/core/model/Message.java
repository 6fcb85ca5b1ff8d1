package dev.deskproof.core.model;

import dev.deskproof.core.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a conversation, in no provider's format. */
public sealed interface Message {
    String text();

    default List<Image> images() {
        return List.of();
    }

    /** The user's own words, verbatim. */
    record User(String text, List<Image> images) implements Message {
        public User {
            images = List.copyOf(images);
        }

        public User(String text) {
            this(text, List.of());
        }
    }

    /** Something the program tells the model. Providers send it in the user's role. */
    record Notice(String text) implements Message {}

    /**
     * A model's turn.
     *
     * @param reasoning readable thinking, for display; may be empty
     * @param original the provider's own form of the turn, where it holds more than these fields
     */
    record Reply(
            String text,
            String reasoning,
            List<ToolCall> calls,
            Ending ending,
            Usage usage,
            @Nullable Original original)
            implements Message {
        public Reply {
            calls = List.copyOf(calls);
        }

        /** A complete reply with no reasoning and unknown usage. */
        public static Reply of(String text, ToolCall... calls) {
            return new Reply(text, "", List.of(calls), Ending.COMPLETE, Usage.NONE, null);
        }
    }

    /** The answer to one of the preceding reply's calls. */
    record Result(String callId, String text, List<Image> images, boolean failed) implements Message {
        public Result {
            images = List.copyOf(images);
        }
    }

    /** Why a reply ended. */
    enum Ending {
        COMPLETE,
        /** It hit a token limit. None of its calls is run. */
        TRUNCATED,
        /** The model or a content filter declined. None of its calls is run. */
        REFUSED
    }

    /** Opaque parts of a turn, such as signed reasoning, to replay only to the {@link Model#endpoint} that made them. */
    record Original(String endpoint, Json content) {}
}
