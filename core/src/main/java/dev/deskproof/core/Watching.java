package dev.deskproof.core;

import dev.deskproof.core.dispatch.Dispatcher;
import dev.deskproof.core.dispatch.Watch;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.Standing;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Waits on one run, on the caller's thread. */
final class Watching implements AutoCloseable {
    /** Another process's steps, and its death, can only be seen by looking. */
    private static final Duration WHILE_ELSEWHERE = Duration.ofMillis(100);

    private static final Duration OTHERWISE = Duration.ofSeconds(5);

    private final Desk desk;
    private final Dispatcher dispatcher;
    private final RunId id;
    private final Watch watch;

    Watching(Desk desk, RunId id) {
        this.desk = desk;
        this.dispatcher = desk.dispatcher();
        this.id = id;
        this.watch = dispatcher.watch(id);
    }

    /**
     * Waits for as long as {@link Run#await()} does, or until the time is up.
     *
     * @param onNews called whenever there may be new events; {@code null} if they are of no interest
     */
    Optional<Outcome> untilRest(long mostNanos, @Nullable Runnable onNews) throws InterruptedException {
        long started = System.nanoTime();
        while (true) {
            if (onNews != null) {
                onNews.run();
            }
            if (isAtRest()) {
                Outcome outcome = Outcome.of(desk, id);
                if (isAtRest(outcome.run().standing())) {
                    return Optional.of(outcome);
                }
            }
            long left = mostNanos - (System.nanoTime() - started);
            if (left <= 0) {
                return Optional.empty();
            }
            watch.await(
                    onNews != null, Duration.ofNanos(Math.min(left, patience().toNanos())));
        }
    }

    /** Returns when there may be new events. */
    void awaitNews() throws InterruptedException {
        watch.await(true, patience());
    }

    /** Ends a wait from another thread. */
    void wake() {
        watch.wake();
    }

    private Duration patience() {
        return !dispatcher.owns(id) && desk.store().locks().isClaimed(id) ? WHILE_ELSEWHERE : OTHERWISE;
    }

    private boolean isAtRest() {
        return !dispatcher.isBusyWith(id)
                && isAtRest(desk.store().read(tx -> tx.runs().get(id)).standing());
    }

    private boolean isAtRest(Standing standing) {
        boolean resting = standing.waitsForUser()
                ? !(dispatcher.owns(id) && desk.listeners().any())
                : standing.state().isHalted() || !desk.store().locks().isClaimed(id);
        return resting && !dispatcher.isBusyWith(id);
    }

    @Override
    public void close() {
        watch.close();
    }
}
