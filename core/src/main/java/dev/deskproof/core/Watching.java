package dev.deskproof.core;

import dev.deskproof.core.dispatch.Dispatcher;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.Standing;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Waits on one run, on the caller's thread. */
record Watching(Desk desk, RunId id) {
    /** How often to look for events from this process. Looking costs nothing unless there are some. */
    private static final Duration BEAT = Duration.ofMillis(20);
    /** How many beats pass between looks at what other processes wrote. */
    private static final int BEATS_PER_POLL = 5;

    Optional<Outcome> untilRest(long mostNanos, Runnable onNews) throws InterruptedException {
        long started = System.nanoTime();
        var outcome = new AtomicReference<@Nullable Outcome>();
        until(() -> {
            onNews.run();
            outcome.set(atRest().orElse(null));
            return outcome.get() != null || System.nanoTime() - started >= mostNanos;
        });
        return Optional.ofNullable(outcome.get());
    }

    /** Asks whenever the run may have changed, until the answer is true. */
    void until(BooleanSupplier done) throws InterruptedException {
        Dispatcher dispatcher = desk.dispatcher();
        while (true) {
            long pulse = dispatcher.pulse(id);
            boolean busy = dispatcher.isBusyWith(id);
            long mark = dispatcher.signal().mark();
            if (done.getAsBoolean()) {
                return;
            }
            int beats = 0;
            do {
                dispatcher.signal().await(mark, BEAT);
                mark = dispatcher.signal().mark();
            } while (++beats < BEATS_PER_POLL && dispatcher.pulse(id) == pulse && dispatcher.isBusyWith(id) == busy);
        }
    }

    private Optional<Outcome> atRest() {
        Dispatcher dispatcher = desk.dispatcher();
        if (dispatcher.isBusyWith(id)) {
            return Optional.empty();
        }
        Outcome outcome = Outcome.of(desk, id);
        Standing standing = outcome.run().standing();
        boolean resting = switch (standing.state()) {
            case FINISHED, FAILED, STOPPED, PAUSED -> true;
            case QUEUED, RUNNING -> outcome.isCutOff();
            case WAITING ->
                standing.waitsForUser()
                        ? !(dispatcher.owns(id) && desk.listeners().any())
                        : !desk.store().locks().isClaimed(id);
        };
        return resting && !dispatcher.isBusyWith(id) ? Optional.of(outcome) : Optional.empty();
    }
}
