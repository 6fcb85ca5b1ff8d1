package dev.deskproof.core.dispatch;

import java.time.Duration;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Lets one thread sleep until a run may have changed, without missing a change between looking and sleeping. */
public final class Watch implements AutoCloseable {
    /** How long news is left to gather, so that a follower takes it in batches. */
    private static final Duration GATHERING = Duration.ofMillis(40);

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition raised = lock.newCondition();
    private final Consumer<Watch> onClose;
    private volatile boolean news;
    private boolean turned;

    Watch(Consumer<Watch> onClose) {
        this.onClose = onClose;
    }

    /** Returns once the run's state or owner has changed since the last call, or it has news, or the time is up. */
    public void await(boolean forNews, Duration most) throws InterruptedException {
        lock.lock();
        try {
            sleep(most, forNews);
            if (forNews && news) {
                sleep(GATHERING, false);
                news = false;
            }
            turned = false;
        } finally {
            lock.unlock();
        }
    }

    private void sleep(Duration most, boolean orUntilNews) throws InterruptedException {
        long left = most.toNanos();
        while (left > 0 && !turned && !(orUntilNews && news)) {
            left = raised.awaitNanos(left);
        }
    }

    /** Ends the wait at once. */
    public void wake() {
        raise(() -> turned = true);
    }

    /** The run has something new to show. Costs next to nothing while earlier news is still unread. */
    void notifyOfNews() {
        if (!news) {
            raise(() -> news = true);
        }
    }

    private void raise(Runnable change) {
        lock.lock();
        try {
            change.run();
            raised.signal();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void close() {
        onClose.accept(this);
    }
}
