package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelContext;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reply as it forms. It shows text as it arrives, counts only real output as progress, and bounds the whole. */
final class ReplyDraft {
    static final int MOST_CHARACTERS = 8_000_000;
    private static final int MOST_PARTS = 10_000;

    private final ModelContext context;
    private final Runnable progress;
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder reasoning = new StringBuilder();
    private final List<ToolCall> calls = new ArrayList<>();
    private final CallIds ids = new CallIds(id -> !id.isBlank());
    private Message.Ending ending = Message.Ending.COMPLETE;
    private Usage usage = Usage.NONE;
    private @Nullable Json original;
    private long characters;
    private int parts;

    ReplyDraft(ModelContext context, Runnable progress) {
        this.context = context;
        this.progress = progress;
    }

    void text(String piece) {
        if (!piece.isEmpty()) {
            text.append(counted(piece));
            context.text(piece);
        }
    }

    void reasoning(String piece) {
        if (!piece.isEmpty()) {
            reasoning.append(counted(piece));
            context.reasoning(piece);
        }
    }

    /** Counts and returns output that the decoder holds for now, such as a piece of a call's arguments. */
    String counted(String piece) {
        if (!piece.isEmpty()) {
            characters += piece.length();
            if (characters > MOST_CHARACTERS) {
                throw tooLarge(MOST_CHARACTERS + " characters");
            }
            progress.run();
        }
        return piece;
    }

    /** Counts a call or block that the decoder has opened. */
    void countPart() {
        if (++parts > MOST_PARTS) {
            throw tooLarge(MOST_PARTS + " calls and blocks");
        }
    }

    void call(String id, String name, String arguments) {
        calls.add(new ToolCall(ids.assign(id), name, arguments.isBlank() ? "{}" : arguments));
    }

    void ending(Message.Ending value) {
        ending = value;
    }

    void usage(Usage value) {
        usage = value;
    }

    void original(Json content) {
        original = content;
    }

    Message.Reply toReply(String endpoint) {
        var kept = original == null ? null : new Message.Original(endpoint, original);
        return new Message.Reply(text.toString(), reasoning.toString(), calls, ending, usage, kept);
    }

    static ModelException tooLarge(String limit) {
        return new ModelException(
                ModelException.Kind.FATAL,
                new Problem(
                        "The model's reply went past the limit of " + limit + ".",
                        "Set a limit on output tokens, or use another model."));
    }
}
