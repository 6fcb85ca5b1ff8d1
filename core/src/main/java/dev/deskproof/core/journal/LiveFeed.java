package dev.deskproof.core.journal;

import dev.deskproof.core.run.RunId;
import java.util.List;

/** Carries what a run is producing right now to followers in any process. It is bounded, and not durable. */
public interface LiveFeed {
    /** What a piece is part of. */
    enum Channel {
        TEXT,
        REASONING,
        OUTPUT
    }

    /**
     * Some streamed text.
     *
     * @param after the run's last journal entry when it was written
     * @param offset how many characters of this reply's text came before it
     */
    record Piece(long after, Channel channel, int offset, String text) {}

    /** Thread-safe. Never blocks on a reader, and never throws: what cannot be written is dropped. */
    interface Writer extends AutoCloseable {
        void write(Piece piece);

        @Override
        void close();
    }

    /** Follows one run, across its writers. */
    interface Reader extends AutoCloseable {
        /** What was written since the last call and is still kept. */
        List<Piece> read();

        @Override
        void close();
    }

    /** For the run's owner alone. */
    Writer writer(RunId run);

    Reader reader(RunId run);
}
