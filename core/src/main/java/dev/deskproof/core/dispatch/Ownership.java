package dev.deskproof.core.dispatch;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.loop.Loop;
import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.RunScope;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * One run that this process has claimed. A run that waits or is paused stays claimed, with its sandbox but no thread; a
 * run that has ended is released.
 */
final class Ownership {
    private final RunId id;
    private final RunLocks.Claim claim;
    private final Equipment equipment;
    private final Dispatcher dispatcher;
    private final RunScope scope = new RunScope();
    private final ReentrantLock lock = new ReentrantLock();
    private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
    private volatile @Nullable Loop loop;
    private volatile @Nullable Instant wakeAt;
    private volatile boolean settling = true;
    private boolean leaving;
    private List<RunId> above = List.of();
    private volatile boolean released;

    Ownership(RunId id, RunLocks.Claim claim, Equipment equipment, Dispatcher dispatcher) {
        this.id = id;
        this.claim = claim;
        this.equipment = equipment;
        this.dispatcher = dispatcher;
    }

    /** Whether the run is being worked on, or is about to be parked or released. */
    boolean isBusy() {
        return loop != null || settling || released;
    }

    void awaitRelease() {
        gone.join();
    }

    boolean isTimerDue(Instant now) {
        Instant due = wakeAt;
        return due != null && !due.isAfter(now);
    }

    /** Brings what this process does into line with the stored run. Says whether the run is still owned. */
    boolean reconsider() {
        lock.lock();
        try {
            if (released) {
                return false;
            }
            Loop working = loop;
            if (working == null) {
                settle();
            } else if (isStopped()) {
                working.interrupt();
            }
            return !released;
        } finally {
            lock.unlock();
        }
    }

    /** Gives the run up as soon as possible, leaving it for another process or a later start. */
    void leave() {
        lock.lock();
        try {
            leaving = true;
            Loop working = loop;
            if (working == null) {
                release();
            } else {
                working.leave();
            }
        } finally {
            lock.unlock();
        }
    }

    private boolean isStopped() {
        return equipment
                .store()
                .read(tx -> tx.holds().strongestOn(tx.runs().get(id)))
                .filter(hold -> hold.kind() == Hold.Kind.STOP)
                .isPresent();
    }

    private void settle() {
        settling = true;
        wakeAt = null;
        try {
            RunRecord run = equipment.store().read(tx -> tx.runs().get(id));
            above = run.above();
            Standing standing = run.standing();
            boolean due = standing.isDue(equipment.clock().instant());
            if (leaving
                    || standing.state().hasEnded()
                    || (due && equipment.obstacleTo(run).isPresent())) {
                release();
            } else if (due) {
                var next = new Loop(equipment, dispatcher.crew(), id, scope, () -> {
                    dispatcher.watches().notifyOfNews(id);
                    dispatcher.watches().notifyOfNews(run.lead());
                });
                loop = next;
                Thread.ofVirtual().name("deskproof-" + id).start(() -> work(next));
            } else {
                wakeAt = standing.wakeAt();
                dispatcher.parked(id);
            }
        } catch (RuntimeException unreadable) {
            dispatcher.lost(id, problemFrom(unreadable));
            release();
        } finally {
            settling = false;
            dispatcher.watches().wake(id);
            above.forEach(dispatcher.watches()::wake);
        }
    }

    private void work(Loop stretch) {
        boolean recorded = true;
        try {
            stretch.run();
        } catch (RuntimeException | Error failure) {
            recorded = record(failure);
        }
        lock.lock();
        try {
            settling = true;
            leaving |= !recorded;
            loop = null;
            settle();
        } finally {
            lock.unlock();
        }
    }

    /** Stores why the loop broke off, and says whether the store took that. */
    private boolean record(Throwable failure) {
        Problem problem = problemFrom(failure);
        RunState state = failure instanceof DiskFullException ? RunState.PAUSED : RunState.FAILED;
        try {
            equipment
                    .store()
                    .change(tx ->
                            RunChange.load(tx, equipment.clock().instant(), id).moveTo(state, problem));
            return true;
        } catch (RuntimeException | Error unwritable) {
            dispatcher.lost(id, problem);
            return false;
        }
    }

    static Problem problemFrom(Throwable failure) {
        if (failure instanceof ProblemException expected) {
            return expected.problem();
        }
        System.getLogger("dev.deskproof").log(System.Logger.Level.DEBUG, "A run broke off", failure);
        return new Problem(
                "Deskproof itself failed: " + failure + ".",
                "Nothing stored is lost: resume the run, and report this.");
    }

    /** Background commands have kept the run's span open, and what changes once they have ended is not the run's. */
    private void endSandbox() {
        boolean lingered = scope.lingers();
        scope.close();
        if (lingered) {
            try {
                equipment
                        .spansOf(equipment.store().read(tx -> tx.runs().get(id)))
                        .endOpen(id);
            } catch (InterruptedException | RuntimeException e) {
                System.getLogger("dev.deskproof").log(System.Logger.Level.DEBUG, "A span is left for later", e);
            }
        }
    }

    /** Ending a sandbox takes time, which the thread that notices other runs' stops must not spend. */
    private void release() {
        if (!released) {
            released = true;
            Thread.ofVirtual().name("deskproof-release-" + id).start(() -> {
                try (claim) {
                    endSandbox();
                } finally {
                    dispatcher.released(id, this);
                    gone.complete(true);
                }
            });
        }
    }
}
