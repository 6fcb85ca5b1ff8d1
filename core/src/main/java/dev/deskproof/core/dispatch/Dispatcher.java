package dev.deskproof.core.dispatch;

import dev.deskproof.core.loop.Equipment;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.RunLocks;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/**
 * Owns runs for this process. Decisions, holds and resumes are rows that any process may write, so one watcher follows
 * the journal for as long as anything is owned.
 */
public final class Dispatcher implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(100);

    private final Equipment equipment;
    private final Consumer<RunId> onParked;
    private final Consumer<RunId> onReleased;
    private final Map<RunId, Ownership> owned = new ConcurrentHashMap<>();
    /** Queued runs whose last owner has not let go yet. */
    private final Set<RunId> wanted = ConcurrentHashMap.newKeySet();
    /** Why runs were given up without that being stored. */
    private final Map<RunId, Problem> unrecorded = new ConcurrentHashMap<>();

    private final Signal signal = new Signal();
    private final ReentrantLock lock = new ReentrantLock();
    private boolean watching;
    private volatile boolean closed;

    /**
     * Starts idle.
     *
     * @param onParked told of an owned run that waits or is paused, perhaps more than once; must not block
     */
    public Dispatcher(Equipment equipment, Consumer<RunId> onParked, Consumer<RunId> onReleased) {
        this.equipment = equipment;
        this.onParked = onParked;
        this.onReleased = onReleased;
    }

    /** Takes a run up, now or when its last owner lets go, unless this process is not equipped for it. */
    public void carryOn(RunRecord run) {
        Ownership mine = owned.get(run.id());
        if ((mine == null || !mine.reconsider()) && equipment.obstacleTo(run).isEmpty()) {
            wanted.add(run.id());
            watch();
            claimWanted(run.id());
        }
    }

    /** Takes a run up if nobody owns it, and says whether it did. */
    public boolean adopt(RunId run) {
        Optional<RunLocks.Claim> claim =
                closed ? Optional.empty() : equipment.store().locks().claim(run);
        claim.ifPresent(held -> own(run, held));
        return claim.isPresent();
    }

    /** Takes up a run whose lock the caller holds. */
    public void own(RunId run, RunLocks.Claim claim) {
        var ownership = new Ownership(run, claim, equipment, this);
        unrecorded.remove(run);
        owned.put(run, ownership);
        watch();
        if (closed) {
            ownership.leave();
        } else {
            ownership.reconsider();
        }
    }

    /** Looks at a run again if it is owned here. */
    public void reconsider(RunId run) {
        Ownership mine = owned.get(run);
        if (mine != null) {
            mine.reconsider();
        }
    }

    public Set<RunId> owned() {
        return Set.copyOf(owned.keySet());
    }

    public boolean owns(RunId run) {
        return owned.containsKey(run);
    }

    /** Whether this process is working on a run, or is about to. */
    public boolean isBusyWith(RunId run) {
        if (wanted.contains(run)) {
            return true;
        }
        Ownership mine = owned.get(run);
        return mine != null && mine.isBusy();
    }

    /** A number that changes whenever an owned run has something new to show. */
    public long pulse(RunId run) {
        Ownership mine = owned.get(run);
        return mine == null ? -1 : mine.pulse();
    }

    public Optional<Problem> unrecordedProblem(RunId run) {
        return Optional.ofNullable(unrecorded.get(run));
    }

    /** Raised whenever an owned run starts, parks or is released. */
    public Signal signal() {
        return signal;
    }

    /** Leaves every run, and returns once their threads and sandboxes are gone. */
    @Override
    public void close() {
        closed = true;
        wanted.clear();
        owned.values().forEach(Ownership::leave);
        signal.awaitUninterruptibly(owned::isEmpty);
    }

    void parked(RunId run) {
        onParked.accept(run);
    }

    void lost(RunId run, Problem problem) {
        unrecorded.put(run, problem);
    }

    void released(RunId run, Ownership ownership) {
        onReleased.accept(run);
        owned.remove(run, ownership);
        changed();
    }

    void changed() {
        signal.raise();
    }

    private void claimWanted(RunId run) {
        if (adopt(run) || equipment.store().read(tx -> tx.runs().get(run)).state() != RunState.QUEUED) {
            wanted.remove(run);
            changed();
        }
    }

    private void watch() {
        lock.lock();
        try {
            if (!watching) {
                long from = equipment.store().read(tx -> tx.journal().last());
                Thread.ofPlatform().daemon().name("deskproof-watcher").start(() -> follow(from));
                watching = true;
            }
        } finally {
            lock.unlock();
        }
    }

    private void follow(long from) {
        long seen = from;
        do {
            LockSupport.parkNanos(TICK.toNanos());
            try {
                seen = closed ? seen : tick(seen);
            } catch (RuntimeException unreadable) {
                // A stop could no longer be seen, so nothing may go on.
                wanted.clear();
                owned.values().forEach(Ownership::leave);
            }
        } while (keepWatching());
    }

    private long tick(long seen) {
        record News(long last, Set<RunId> runs) {}
        News news = equipment
                .store()
                .read(tx -> new News(tx.journal().last(), tx.journal().disturbedSince(seen)));
        news.runs().forEach(this::reconsider);
        Instant now = equipment.clock().instant();
        owned.values().stream().filter(mine -> mine.isTimerDue(now)).forEach(Ownership::reconsider);
        wanted.forEach(this::claimWanted);
        return news.last();
    }

    private boolean keepWatching() {
        lock.lock();
        try {
            watching = !closed && !(owned.isEmpty() && wanted.isEmpty());
            return watching;
        } finally {
            lock.unlock();
        }
    }
}
