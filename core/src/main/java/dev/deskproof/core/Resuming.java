package dev.deskproof.core;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.gate.Decisions;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Transaction;

/** Lifts a run's own hold and puts it back in the queue. Whoever takes it up deals with what was cut off. */
record Resuming(Desk desk, RunId id) {
    void resume(boolean switchModel) {
        RunRecord before = desk.store().read(tx -> requireCurrent(tx, id));
        Assignment assignment = switchModel
                ? before.assignment()
                        .on(desk.equipment()
                                .modelIn(before.assignment().workspace())
                                .endpoint())
                : before.assignment();
        if (before.state().hasEnded() || !desk.store().locks().isClaimed(id)) {
            desk.equipment().obstacleTo(before.with(assignment)).ifPresent(problem -> {
                throw new ProblemException(problem, null);
            });
        }
        desk.dispatcher().carryOn(desk.change(id, change -> {
            requireCurrent(change.tx(), id);
            change.liftOwnHold();
            change.tx().holds().strongestOn(change.run()).map(Hold::obstacle).ifPresent(problem -> {
                throw new ProblemException(problem, null);
            });
            if (switchModel) {
                if (desk.isAtWork(change.run())) {
                    throw new ProblemException("Run " + id + " is working.", "Stop it before you switch its model.");
                }
                change.update(change.run().with(assignment));
            }
            if (change.run().state() != RunState.RUNNING) {
                change.moveTo(RunState.QUEUED, null);
            }
            return change.run();
        }));
    }

    void settleUnknown(Decision decision, String by) {
        desk.change(id, change -> {
            if (!desk.isAtWork(change.run())) {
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

    /** Refuses a run that can never work again. */
    static RunRecord requireCurrent(Transaction tx, RunId id) {
        RunRecord run = tx.runs().get(id);
        if (run.state() == RunState.FINISHED) {
            throw new ProblemException("Run " + id + " has finished.", "Continue its conversation with a new message.");
        }
        RunId latest = tx.runs().latestIn(run.conversation()).orElseThrow().id();
        if (!latest.equals(id)) {
            throw new ProblemException(
                    "The conversation has moved on since run " + id + ".", "Use run " + latest + ".");
        }
        return run;
    }
}
