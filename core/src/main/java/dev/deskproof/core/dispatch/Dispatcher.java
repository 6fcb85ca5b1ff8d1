package dev.deskproof.core.dispatch;

import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.stretch.Crew;
import dev.deskproof.core.stretch.Equipment;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/**
 * Owns runs for this process. Decisions, holds and resumes are rows that any process may write, so one thread follows
 * the journal for as long as any run is owned or watched.
 */
public final class Dispatcher implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(100);

    private final Equipment equipment;
    private final Crew crew;
    private final Consumer<RunId> onParked;
    private final Consumer<RunId> onReleased;
    private final Map<RunId, Ownership> owned = new ConcurrentHashMap<>();
    /** Queued runs whose last owner has not let go yet. */
    private final Set<RunId> wanted = ConcurrentHashMap.newKeySet();
    /** Why runs were given up without that being stored. */
    private final Map<RunId, Problem> unrecorded = new ConcurrentHashMap<>();

    private final Watches watches = new Watches();
    private final ReentrantLock lock = new ReentrantLock();
    private boolean following;
    private volatile boolean closed;

    /**
     * Starts idle.
     *
     * @param onParked told of an owned run that waits or is paused, perhaps more than once; must not block
     */
    public Dispatcher(Equipment equipment, Crew crew, Consumer<RunId> onParked, Consumer<RunId> onReleased) {
        this.crew = crew;
        this.equipment = equipment;
        this.onParked = onParked;
        this.onReleased = onReleased;
    }

    /** Takes a run up, now or when its last owner lets go, unless this process is not equipped for it. */
    public void carryOn(RunRecord run) {
        Ownership mine = owned.get(run.id());
        if ((mine == null || !mine.reconsider()) && equipment.obstacleTo(run).isEmpty()) {
            wanted.add(run.id());
            followJournal();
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
        if (closed) {
            ownership.leave();
        } else {
            followJournal();
            ownership.reconsider();
        }
    }

    /** Something about a run was changed from outside its loop: its owner here and its watchers look again. */
    public void reconsider(RunId run) {
        Ownership mine = owned.get(run);
        if (mine != null) {
            mine.reconsider();
        }
        watches.wake(run);
    }

    public Set<RunId> owned() {
        return Set.copyOf(owned.keySet());
    }

    public boolean owns(RunId run) {
        return owned.containsKey(run);
    }

    /** Whether this process is working on a run, or is about to, or is still ending what it started. */
    public boolean isBusyWith(RunId run) {
        if (wanted.contains(run)) {
            return true;
        }
        Ownership mine = owned.get(run);
        return mine != null && mine.isBusy();
    }

    public Optional<Problem> unrecordedProblem(RunId run) {
        return Optional.ofNullable(unrecorded.get(run));
    }

    /** Hears of all that this process does to a run, and of all but the steps that others take. */
    public Watch watch(RunId run) {
        Watch watch = watches.open(run);
        followJournal();
        return watch;
    }

    /** Leaves every run, and returns once their threads and sandboxes are gone. */
    @Override
    public void close() {
        closed = true;
        wanted.clear();
        List<Ownership> last = List.copyOf(owned.values());
        last.forEach(Ownership::leave);
        last.forEach(Ownership::awaitRelease);
        watches.wakeAll();
    }

    Crew crew() {
        return crew;
    }

    Watches watches() {
        return watches;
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
        watches.wake(run);
    }

    private void claimWanted(RunId run) {
        if (adopt(run) || equipment.store().read(tx -> tx.runs().get(run)).state() != RunState.QUEUED) {
            wanted.remove(run);
            watches.wake(run);
        }
    }

    private void followJournal() {
        lock.lock();
        try {
            if (!following && !closed) {
                long from = equipment.store().read(tx -> tx.journal().last());
                Thread.ofPlatform().daemon().name("deskproof-journal").start(() -> follow(from));
                following = true;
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
            } catch (RuntimeException | Error unreadable) {
                // A stop could go unseen, so nothing may go on.
                wanted.clear();
                owned.forEach((run, mine) -> {
                    lost(run, Ownership.problemFrom(unreadable));
                    mine.leave();
                });
            }
        } while (keepFollowing());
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

    private boolean keepFollowing() {
        lock.lock();
        try {
            following = !closed && !(owned.isEmpty() && wanted.isEmpty() && watches.isEmpty());
            return following;
        } finally {
            lock.unlock();
        }
    }
}
