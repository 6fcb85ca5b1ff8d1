package dev.deskproof.core.stretch;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Runs models and tools on threads of their own, so that a stop can interrupt them, or leave them behind, without ever
 * interrupting the thread that writes to the store.
 */
public final class Workers {
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** How one piece of work ended. */
    sealed interface Attempt<T> {
        record Returned<T>(T value) implements Attempt<T> {}

        record Threw<T>(Throwable failure) implements Attempt<T> {}

        /** It was interrupted and gave no result, or was never begun. */
        record CutOff<T>(boolean began) implements Attempt<T> {}
    }

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private volatile boolean cancelled;
    private volatile boolean shutDown;

    /** Cuts off the work in hand, and any that is given before the next {@link #reset}. */
    public void cancel() {
        locked(() -> cancelled = true);
    }

    /** Cancels for good. */
    public void shutDown() {
        locked(() -> cancelled = shutDown = true);
    }

    boolean isCancelled() {
        return cancelled;
    }

    public boolean isShutDown() {
        return shutDown;
    }

    /** Call before looking for holds: a stop that comes later cancels again. */
    void reset() {
        locked(() -> cancelled = shutDown);
    }

    /** Runs the pieces side by side, and gives their attempts in the same order. */
    <T> List<Attempt<T>> run(List<Callable<T>> pieces) {
        var attempts = new ArrayList<Attempt<T>>(Collections.nCopies(pieces.size(), new Attempt.CutOff<T>(true)));
        var unfinished = new AtomicInteger(pieces.size());
        var threads = new ArrayList<Thread>();
        lock.lock();
        try {
            if (cancelled) {
                return Collections.nCopies(pieces.size(), new Attempt.CutOff<>(false));
            }
            for (int i = 0; i < pieces.size(); i++) {
                int index = i;
                threads.add(Thread.startVirtualThread(() -> {
                    Attempt<T> attempt = attempt(pieces.get(index));
                    locked(() -> {
                        if (attempt instanceof Attempt.Returned || !cancelled) {
                            attempts.set(index, attempt);
                        }
                        unfinished.decrementAndGet();
                    });
                }));
            }
            while (unfinished.get() > 0 && !cancelled) {
                changed.awaitUninterruptibly();
            }
            if (unfinished.get() > 0) {
                threads.forEach(Thread::interrupt);
                awaitGrace(unfinished);
            }
            return List.copyOf(attempts);
        } finally {
            lock.unlock();
        }
    }

    private void awaitGrace(AtomicInteger unfinished) {
        try {
            long left = GRACE.toNanos();
            while (unfinished.get() > 0 && left > 0) {
                left = changed.awaitNanos(left);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static <T> Attempt<T> attempt(Callable<T> piece) {
        try {
            return new Attempt.Returned<>(requireNonNull(piece.call(), "It returned null"));
        } catch (Throwable failure) {
            return new Attempt.Threw<>(failure);
        }
    }

    private void locked(Runnable change) {
        lock.lock();
        try {
            change.run();
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }
}
