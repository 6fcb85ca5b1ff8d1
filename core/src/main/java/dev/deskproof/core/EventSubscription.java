package dev.deskproof.core;

import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunState;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Delivers one run's events on a thread of its own. */
final class EventSubscription implements Subscription {
    private final Desk desk;
    private final Consumer<? super RunEvent> listener;
    private final Watching watching;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile @Nullable Thread thread;
    private volatile boolean over;

    private EventSubscription(Desk desk, RunId run, Consumer<? super RunEvent> listener) {
        this.desk = desk;
        this.listener = listener;
        this.watching = new Watching(desk, run);
    }

    static Subscription start(Desk desk, RunId run, Consumer<? super RunEvent> listener) {
        var subscription = new EventSubscription(desk, run, listener);
        desk.subscriptions().add(subscription);
        Thread.ofVirtual().name("deskproof-events-" + run).start(() -> subscription.follow(run));
        return subscription;
    }

    private void follow(RunId run) {
        thread = Thread.currentThread();
        try (watching;
                var follower = new Follower(desk, run, 0)) {
            follower.drain(this::deliver);
            while (!over) {
                watching.awaitNews();
                follower.drain(this::deliver);
            }
            follower.drain(this::deliver);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            desk.subscriptions().remove(this);
            ended.complete(true);
        }
    }

    private void deliver(RunEvent event) {
        if (event instanceof RunEvent.StateChanged(var standing) && standing.state() == RunState.FINISHED) {
            over = true;
        }
        ApprovalListeners.tell(listener, event);
    }

    @Override
    public void close() {
        over = true;
        watching.wake();
        if (!Thread.currentThread().equals(thread)) {
            ended.join();
        }
    }
}
