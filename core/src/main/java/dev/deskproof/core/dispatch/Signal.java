package dev.deskproof.core.dispatch;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** Lets threads sleep until something may have changed, without missing a change between looking and sleeping. */
public final class Signal {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition raised = lock.newCondition();
    private final AtomicLong count = new AtomicLong();

    /** Read this before looking, and pass it to {@link #await}. */
    public long mark() {
        return count.get();
    }

    /** Returns once the signal was raised after the mark, or the time has passed. */
    public void await(long mark, Duration most) throws InterruptedException {
        lock.lock();
        try {
            long left = most.toNanos();
            while (count.get() == mark && left > 0) {
                left = raised.awaitNanos(left);
            }
        } finally {
            lock.unlock();
        }
    }

    void awaitUninterruptibly(BooleanSupplier condition) {
        lock.lock();
        try {
            while (!condition.getAsBoolean()) {
                raised.awaitUninterruptibly();
            }
        } finally {
            lock.unlock();
        }
    }

    void raise() {
        lock.lock();
        try {
            count.incrementAndGet();
            raised.signalAll();
        } finally {
            lock.unlock();
        }
    }
}
