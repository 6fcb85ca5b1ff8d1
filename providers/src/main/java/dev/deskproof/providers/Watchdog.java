package dev.deskproof.providers;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Aborts calls that miss a deadline. A socket's timeout would not do: keep-alive traffic resets it and it does not cover
 * writing. One thread looks over all of a model's calls, and ends when there have been none for a while.
 */
final class Watchdog {
    private static final long ROUND_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final int QUIET_ROUNDS = 100;

    private final LongSupplier nanoClock;
    private final Set<Watch> watches = ConcurrentHashMap.newKeySet();
    private int roundsLeft;

    Watchdog(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    /** Starts the first-token deadline of a call on this thread. */
    synchronized Watch watch(Deadlines deadlines) {
        var watch = new Watch(deadlines);
        watches.add(watch);
        if (roundsLeft == 0) {
            Thread.ofVirtual().name("model-deadlines").start(this::patrol);
        }
        roundsLeft = QUIET_ROUNDS;
        return watch;
    }

    private void patrol() {
        do {
            LockSupport.parkNanos(ROUND_NANOS);
            watches.forEach(Watch::check);
        } while (staysOn());
    }

    private synchronized boolean staysOn() {
        roundsLeft = watches.isEmpty() ? roundsLeft - 1 : QUIET_ROUNDS;
        return roundsLeft > 0;
    }

    /** One call's deadline. */
    final class Watch implements AutoCloseable {
        private record Allowance(long since, long nanos) {}

        private final Thread caller = Thread.currentThread();
        private final Deadlines deadlines;
        private volatile Allowance allowance;
        private volatile @Nullable Runnable abort;
        private volatile boolean expired;
        private boolean begun;

        private Watch(Deadlines deadlines) {
            this.deadlines = deadlines;
            this.allowance = fromNow(deadlines.firstToken());
        }

        void abortWith(Runnable action) {
            abort = action;
        }

        /** The model wrote something: the idle deadline starts anew. */
        void progress() {
            begun = true;
            allow(deadlines.idle());
        }

        /** Replaces the deadline in force. */
        void allow(Duration time) {
            allowance = fromNow(time);
        }

        boolean begun() {
            return begun;
        }

        boolean expired() {
            return expired;
        }

        private Allowance fromNow(Duration time) {
            return new Allowance(nanoClock.getAsLong(), TimeUnit.NANOSECONDS.convert(time));
        }

        private void check() {
            long now = nanoClock.getAsLong();
            Allowance current = allowance;
            if (now - current.since() >= current.nanos()) {
                expired = true;
            }
            Runnable action = abort;
            // An interrupt closes a virtual thread's socket by itself, but not a platform thread's.
            if (action != null && (expired || caller.isInterrupted())) {
                action.run();
            }
        }

        @Override
        public void close() {
            watches.remove(this);
        }
    }
}
