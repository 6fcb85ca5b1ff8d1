package dev.deskproof.core;

import dev.deskproof.core.follow.Cursor;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.run.RunId;
import java.util.function.Consumer;

/** Takes a run's events, in order and each once, on the caller's own thread. Not thread-safe. */
public final class Follower implements AutoCloseable {
    private final Desk desk;
    private final RunId run;
    private final Cursor cursor;

    Follower(Desk desk, RunId run, long after) {
        this.desk = desk;
        this.run = run;
        this.cursor = new Cursor(desk.store(), run, after);
    }

    /** Delivers the events that have happened since the last call, without waiting for more. */
    public void drain(Consumer<? super RunEvent> listener) {
        cursor.drain(listener);
    }

    /** Delivers events as they happen, for as long as {@link Run#await()} would wait. */
    public Outcome await(Consumer<? super RunEvent> listener) throws InterruptedException {
        try (var watching = new Watching(desk, run)) {
            Outcome outcome =
                    watching.untilRest(Long.MAX_VALUE, () -> drain(listener)).orElseThrow();
            drain(listener);
            return outcome;
        }
    }

    @Override
    public void close() {
        cursor.close();
    }
}
