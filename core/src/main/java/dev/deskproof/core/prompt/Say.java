package dev.deskproof.core.prompt;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import java.util.Properties;

/** The program's remarks to the model. Their words are in {@code remarks.properties}. */
public enum Say {
    ATTACHMENT,
    BRIEFING_CHANGED,
    BRIEFING_GONE,
    WORKSPACE,
    WORKSPACE_TOO_WIDE,
    ROOTS,
    DATE,
    MORE_TOOLS,
    MODE_READ_ONLY,
    MODE_ASK,
    RESULT_WANTED,
    RESULT_WRONG,
    PLAN_OPEN,
    REPLY_TRUNCATED,
    REPLY_EMPTY,
    REPLY_REFUSED,
    IMAGE_WITHHELD,
    OUTPUT_EMPTY,
    OUTPUT_CUT,
    OUTPUT_KEPT,
    OUTPUT_KEPT_IN_PART,
    REFUSED_READ_ONLY,
    DENIED,
    REASON,
    EDITED,
    ANSWERED,
    NOT_ANSWERED,
    NOT_RUN,
    UNKNOWN_INSIDE,
    UNKNOWN_OUTSIDE,
    CALLED_FOR_YOU,
    HOST_ALLOWED;

    private static final Properties WORDS = Texts.properties(Say.class, "remarks.properties");

    /** The remark, with the values in place of its {@code %s}. */
    public String with(Object... values) {
        return requireNonNull(WORDS.getProperty(Labels.of(this)), name()).formatted(values);
    }

    public Message.Notice notice(Object... values) {
        return new Message.Notice("[Deskproof] " + with(values));
    }
}
