package dev.deskproof.core.inbox;

/** Something that the model has not seen yet. Until it has, the user's words can be taken back. */
public record QueuedMessage(Id id, String text, Delivery delivery, Kind kind) {
    /** Names a queued message. */
    public record Id(long value) {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }

    /** When the model sees it. */
    public enum Delivery {
        /** Steering: with the next request. */
        NEXT_STEP,
        /** Once the bot has answered what came before. */
        AFTER_ANSWER
    }

    /** What it is. Only the user's words are shown as queued. */
    public enum Kind {
        WORDS,
        /** The program's news, such as a changed ledger. */
        NOTICE,
        /** The user's wish that the conversation be compacted; the text says what to keep. */
        COMPACTION
    }

    public boolean isWords() {
        return kind == Kind.WORDS;
    }
}
