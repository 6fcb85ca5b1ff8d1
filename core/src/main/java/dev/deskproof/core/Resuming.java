package dev.deskproof.core;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.gate.Decisions;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;

/** Lifts a run's own hold and puts it back in the queue. */
record Resuming(Desk desk, RunId id) {
    void resume(boolean switchModel) {
        RunRecord before = desk.change(id, change -> {
            requireCurrent(change);
            return change.run();
        });
        boolean owned = desk.store().locks().isClaimed(id);
        if (switchModel && owned && before.state().isUnderWay()) {
            throw new ProblemException("Run " + id + " is working.", "Stop it before you switch its model.");
        }
        Assignment assignment = switchModel
                ? before.assignment()
                        .on(desk.equipment()
                                .modelIn(before.assignment().workspace())
                                .endpoint())
                : before.assignment();
        if (!owned || before.state().hasEnded()) {
            desk.equipment().obstacleTo(before.with(assignment)).ifPresent(problem -> {
                throw new ProblemException(problem, null);
            });
        }
        desk.dispatcher().carryOn(desk.change(id, change -> {
            requireCurrent(change);
            liftOwnHold(change);
            if (switchModel) {
                change.update(change.run().with(assignment));
            }
            boolean atWork = change.run().state() == RunState.RUNNING && owned;
            if (!atWork) {
                Recovery.settleCutOff(change);
                boolean asking = change.tx().approvals().pendingFor(id).isPresent();
                change.moveTo(asking ? RunState.WAITING : RunState.QUEUED, null);
            }
            return change.run();
        }));
    }

    void settleUnknown(Decision decision, String by) {
        boolean owned = desk.store().locks().isClaimed(id);
        desk.change(id, change -> {
            if (change.run().state() != RunState.RUNNING || !owned) {
                Recovery.settleCutOff(change);
            }
            change.tx()
                    .approvals()
                    .pendingFor(id)
                    .filter(approval -> approval.kind() == Approval.Kind.UNKNOWN_OUTCOME)
                    .ifPresent(approval -> Decisions.apply(
                            change,
                            approval,
                            decision,
                            by,
                            change.run().assignment().workspace()));
            return true;
        });
    }

    private static void liftOwnHold(RunChange change) {
        change.tx()
                .holds()
                .remove(new Hold.OnRun(change.run().id()))
                .ifPresent(hold -> change.journal(new RunEvent.HoldLifted(hold)));
        change.tx().holds().strongestOn(change.run()).map(Hold::obstacle).ifPresent(problem -> {
            throw new ProblemException(problem, null);
        });
    }

    /** Refuses a run that can never work again. */
    static void requireCurrent(RunChange change) {
        RunRecord run = change.run();
        if (run.state() == RunState.FINISHED) {
            throw new ProblemException(
                    "Run " + run.id() + " has finished.", "Continue its conversation with a new message.");
        }
        RunId latest =
                change.tx().runs().latestIn(run.conversation()).orElseThrow().id();
        if (!latest.equals(run.id())) {
            throw new ProblemException(
                    "The conversation has moved on since run " + run.id() + ".", "Use run " + latest + ".");
        }
    }
}
