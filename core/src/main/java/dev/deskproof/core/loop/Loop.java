package dev.deskproof.core.loop;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Checkpoint;
import dev.deskproof.core.stretch.Crew;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.RunScope;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.stretch.Workers;

/** One stretch of work on a run, from taking it up until it ends, waits or pauses. */
public final class Loop {
    private final Equipment equipment;
    private final Crew crew;
    private final RunId id;
    private final RunScope toolScope;
    private final Runnable pulse;
    private final Workers workers = new Workers();

    /**
     * Prepares a stretch for a run that this process owns.
     *
     * @param toolScope outlasts the stretch, so that a sandbox survives a wait for an approval
     * @param pulse called whenever there is something new for followers
     */
    public Loop(Equipment equipment, Crew crew, RunId id, RunScope toolScope, Runnable pulse) {
        this.equipment = equipment;
        this.crew = crew;
        this.id = id;
        this.toolScope = toolScope;
        this.pulse = pulse;
    }

    /** Cuts off the model or tool at work, so that the run meets its hold now. Safe from any thread. */
    public void interrupt() {
        workers.cancel();
    }

    /** Cuts the stretch short and puts the run back in the queue. Safe from any thread. */
    public void leave() {
        workers.shutDown();
    }

    public void run() {
        RunChange.Snapshot start = equipment.store().transact(this::takeUp);
        pulse.run();
        if (start.run().state() != RunState.RUNNING) {
            return;
        }
        try (LiveFeed.Writer live = equipment.store().live().writer(id);
                var modelScope = new RunScope()) {
            var progress = new Progress(equipment, start, workers, live, pulse);
            Stretch stretch = Stretch.of(equipment, crew, progress, toolScope, modelScope);
            var engine = new Engine(stretch);
            while (progress.isRunning()) {
                if (workers.isShutDown()) {
                    progress.change(change -> change.moveTo(RunState.QUEUED, null));
                } else if (!equipment.store().hasRoom()) {
                    throw new DiskFullException(equipment.store().folders().data(), null);
                } else {
                    engine.advance();
                }
            }
            stretch.tracking().endAtRest();
        }
    }

    private RunChange.Snapshot takeUp(Transaction tx) {
        RunChange change = RunChange.load(tx, equipment.clock().instant(), id);
        Standing before = change.run().standing();
        if (before.isDue(change.now())) {
            Recovery.settleCutOff(change);
            if (change.obeyHold()) {
                return change.finish();
            }
            if (tx.approvals().pendingFor(id).isPresent()) {
                change.moveTo(RunState.WAITING, null);
                return change.finish();
            }
            if (before.state() == RunState.RUNNING) {
                change.moveTo(RunState.QUEUED, new Problem("The program that ran this ended unexpectedly.", ""));
            }
            change.update(change.run().with(Standing.running(change.now(), before.failedAttempts())));
            Checkpoint.pass(change);
        }
        return change.finish();
    }
}
