package dev.deskproof.core.stretch;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.store.Transaction;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run as its owner knows it. Memory changes only after the store has, so the two never differ. */
public final class Progress {
    private final Store store;
    private final Clock clock;
    private final Workers workers;
    private final LiveFeed.Writer live;
    private final Runnable pulse;
    private final Conversation conversation;
    private final Window window;
    private final Bill bill;
    private volatile RunChange.Snapshot snapshot;
    private @Nullable QueuedMessage compactionWish;

    /** Where streamed text goes. */
    interface LiveSink {
        LiveSink NOWHERE = (channel, offset, text) -> {};

        void show(LiveFeed.Channel channel, int offset, String text);
    }

    /**
     * Starts from a run that has just been taken up.
     *
     * @param pulse called whenever there is something new for followers
     */
    public Progress(
            Equipment equipment, RunChange.Snapshot snapshot, Workers workers, LiveFeed.Writer live, Runnable pulse) {
        this.store = equipment.store();
        this.clock = equipment.clock();
        this.snapshot = snapshot;
        this.workers = workers;
        this.live = live;
        this.pulse = pulse;
        this.conversation = store.read(
                tx -> tx.conversations().find(snapshot.run().conversation()).orElseThrow());
        this.compactionWish = store.read(tx -> tx.inbox().waiting(conversation.id())).stream()
                .filter(message -> message.kind() == QueuedMessage.Kind.COMPACTION)
                .findFirst()
                .orElse(null);
        this.window = new Window(store, conversation);
        this.bill = new Bill(clock);
    }

    public RunRecord run() {
        return snapshot.run();
    }

    public Conversation conversation() {
        return conversation;
    }

    public Window window() {
        return window;
    }

    public Instant now() {
        return clock.instant();
    }

    public boolean isRunning() {
        return run().state() == RunState.RUNNING;
    }

    public List<Effect> open() {
        return snapshot.open();
    }

    /** The user's wish for a compaction, while it is unfulfilled. */
    public Optional<QueuedMessage> compactionWish() {
        return Optional.ofNullable(compactionWish);
    }

    public void compacted() {
        compactionWish = null;
        window.reload(Set.of());
    }

    public <T> T read(Function<Transaction, T> work) {
        return store.read(work);
    }

    public <T> T commit(Function<RunChange, T> work) {
        return commit(work, true);
    }

    public void change(Consumer<RunChange> work) {
        commit(change -> {
            work.accept(change);
            return true;
        });
    }

    /** A change after which the model or a tool may be called, and so one that ends at a checkpoint. */
    public void advance(Consumer<RunChange> work) {
        change(work.andThen(Checkpoint::pass));
    }

    /**
     * Does slow work where a stop can cut it off.
     *
     * @return empty if one did; the run has then met its hold
     */
    public <T> Optional<T> chore(Callable<T> work) {
        return switch (workers.run(List.of(work)).getFirst()) {
            case Workers.Attempt.Returned<T>(var value) -> Optional.of(value);
            case Workers.Attempt.Threw<T>(RuntimeException failure) -> throw failure;
            case Workers.Attempt.Threw<T>(var failure) -> throw new IllegalStateException(failure);
            case Workers.Attempt.CutOff<T> cutOff -> {
                workers.reset();
                change(Checkpoint::pass);
                yield Optional.empty();
            }
        };
    }

    /** The time since the last commit went in waiting for other runs, which charge their own. */
    public void idled() {
        bill.skipTime();
    }

    /** A commit that is not synced must be one whose loss does no harm, since nothing is started on the strength of it. */
    <T> T commit(Function<RunChange, T> work, boolean synced) {
        record Committed<V>(V value, RunChange change, RunChange.Snapshot snapshot, boolean billed) {}
        Function<Transaction, Committed<T>> inTransaction = tx -> {
            var change = new RunChange(tx, clock.instant(), snapshot);
            T value = work.apply(change);
            return new Committed<>(value, change, change.finish(), bill.book(change));
        };
        Committed<T> committed = synced ? store.transact(inTransaction) : store.transactUnsynced(inTransaction);
        snapshot = committed.snapshot();
        committed.change().said().forEach(window::add);
        if (committed.change().compactionWish() != null) {
            compactionWish = committed.change().compactionWish();
        }
        if (committed.billed()) {
            bill.paid(committed.change().now());
        }
        pulse.run();
        return committed.value();
    }

    Workers workers() {
        return workers;
    }

    Bill bill() {
        return bill;
    }

    int lastEffect() {
        return snapshot.lastEffect();
    }

    long lastEntry() {
        return snapshot.lastEntry();
    }

    /** Where streamed text goes until the next commit. A worker that was left behind cannot pass for a later one. */
    LiveSink sink() {
        long after = snapshot.lastEntry();
        return (channel, offset, text) -> {
            live.write(new LiveFeed.Piece(after, channel, offset, text));
            pulse.run();
        };
    }
}
