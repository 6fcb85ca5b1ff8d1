package dev.deskproof.core;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.board.Boards;
import dev.deskproof.core.board.Posts;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.gate.Decisions;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Equipment;
import java.util.Objects;
import java.util.Optional;

/**
 * Lifts the holds on a run and on those that work for it, and puts them back in the queue. Whoever takes them up deals
 * with what was cut off.
 */
record Resuming(Desk desk, RunId id) {
    void resume(boolean switchModel) {
        RunRecord before = desk.store().read(tx -> requireCurrent(tx, id));
        Equipment equipment = desk.equipment();
        Optional<String> maker = Optional.of(before)
                .filter(run -> switchModel)
                .map(run -> equipment.modelIn(run.workspace(), false).endpoint());
        Optional<String> reviewer =
                maker.map(any -> equipment.modelIn(before.workspace(), true).endpoint());
        if (before.state().hasEnded() || !desk.store().locks().isClaimed(id)) {
            equipment.requireFor(
                    maker.map(endpoint -> before.with(before.assignment().on(endpoint)))
                            .orElse(before));
        }
        desk.dispatcher().carryOn(desk.store().transact(tx -> {
            RunRecord lead = requireCurrent(tx, id);
            lead.making().ifPresent(whole -> new Boards(tx, desk.now()).unblock(whole.job()));
            for (RunRecord run : tx.runs().withThoseBelow(lead)) {
                if (Posts.isWanted(tx, run)) {
                    requeue(RunChange.load(tx, desk.now(), run.id()), run.isReview() ? reviewer : maker);
                }
            }
            return tx.runs().get(id);
        }));
    }

    private void requeue(RunChange change, Optional<String> otherEndpoint) {
        change.liftOwnHold();
        change.tx().holds().covering(change.run()).stream()
                .map(Hold::obstacle)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(problem -> {
                    throw new ProblemException(problem, null);
                });
        if (otherEndpoint.isPresent()) {
            if (desk.isAtWork(change.run())) {
                throw new ProblemException("Run " + id + " is working.", "Stop it before you switch its model.");
            }
            change.update(change.run().with(change.run().assignment().on(otherEndpoint.get())));
        }
        if (change.run().state() != RunState.RUNNING) {
            change.moveTo(RunState.QUEUED, null);
        }
    }

    void settleUnknown(Decision decision, String by) {
        desk.store().change(tx -> {
            for (RunRecord run : tx.runs().withThoseBelow(tx.runs().get(id))) {
                RunChange change = RunChange.load(tx, desk.now(), run.id());
                if (!desk.isAtWork(run)) {
                    Recovery.settleCutOff(change);
                }
                tx.approvals()
                        .pendingFor(run.id())
                        .filter(approval -> approval.kind() == Approval.Kind.UNKNOWN_OUTCOME)
                        .ifPresent(approval -> Decisions.apply(change, approval, decision, by, run.workspace()));
            }
        });
    }

    /** Refuses a run that can never work again. */
    static RunRecord requireCurrent(Transaction tx, RunId id) {
        RunRecord run = tx.runs().get(id);
        if (run.state() == RunState.FINISHED) {
            throw new ProblemException("Run " + id + " has finished.", "Continue its conversation with a new message.");
        }
        return requireLatest(tx, run);
    }

    static RunRecord requireLatest(Transaction tx, RunRecord run) {
        RunId latest = tx.runs().latestIn(run.conversation()).orElseThrow().id();
        if (!latest.equals(run.id())) {
            throw new ProblemException(
                    "The conversation has moved on since run " + run.id() + ".", "Use run " + latest + ".");
        }
        return run;
    }
}
