package dev.deskproof.core.inbox;

/** Words of the user's that the model has not seen yet. Until it has, they can be taken back. */
public record QueuedMessage(Id id, String text, Delivery delivery) {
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
}
