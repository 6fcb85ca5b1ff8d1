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
    HOST_ALLOWED,
    ERRAND_DENIED,
    ERRAND_WITHDRAWN,
    ORDERS,
    ORDERS_CHANGED,
    CARRY_ON,
    JOB_GOAL,
    OTHER_WORDS,
    WORDS_LEFT_OUT,
    YOUR_TICKET,
    TICKET_UNDER_REVIEW,
    BUILDS_ON,
    LIKE_THE_SAMPLE,
    BOARD,
    NO_TICKETS,
    FILES,
    PIECES_DONE,
    CHECKS,
    PROTECTED,
    CHECKS_FAILED,
    REVIEW,
    REVIEW_FAILED,
    EVIDENCE_WRONG,
    EVIDENCE_MISSING,
    EVIDENCE_UNTRACED,
    REQUIREMENTS,
    FOR_EARLIER_WORK,
    REQUIREMENT_ADDED,
    REQUIREMENT_GONE,
    CLAIM_UNTESTED,
    CLAIM_UNBOOKED,
    REPEATING,
    WAIT_BOOKED,
    CHECK_BACK_BOOKED,
    WAIT_CANCELLED,
    WOKEN,
    WAIT_OVER,
    WAIT_MET,
    WAIT_IN_VAIN,
    WAIT_BROKEN,
    WAIT_CUT_SHORT,
    YOUR_NOTE,
    COMPACTED,
    EARLIER_WORDS,
    CURRENT_WORDS,
    YOUR_PLAN,
    RECALL_FOUND,
    RECALL_NOTHING,
    UNDONE,
    REDONE,
    RECALL_THE_REST,
    ASKED_AND_ANSWERED,
    ASKED_AND_DENIED,
    ABOUT_TICKET,
    WHOLE_JOB,
    SENT_BACK,
    OTHER_TICKETS;

    private static final String FROM_PROGRAM = "[Deskproof] ";
    private static final Properties WORDS = Texts.properties(Say.class, "remarks.properties");

    /** The remark, with the values in place of its {@code %s}. */
    public String with(Object... values) {
        return requireNonNull(WORDS.getProperty(Labels.of(this)), name()).formatted(values);
    }

    /** Whether a message is this remark's notice, going by the words before its first value. */
    public boolean begins(Message message) {
        String words = requireNonNull(WORDS.getProperty(Labels.of(this)));
        return message instanceof Message.Notice(var text)
                && text.startsWith(FROM_PROGRAM + words.substring(0, words.indexOf('%')));
    }

    public Message.Notice notice(Object... values) {
        return new Message.Notice(FROM_PROGRAM + with(values));
    }
}
