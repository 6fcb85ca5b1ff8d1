package dev.deskproof.core.gate;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunState;

/** Deals with effects that started and have no outcome, after a crash or a stop. It never repeats a change. */
public final class Recovery {
    private Recovery() {}

    /** Reads go back in line, contained effects are reported as unknown, and outside ones are put to the user. */
    public static void settleCutOff(RunChange change) {
        for (Effect effect : change.open()) {
            if (effect.state() == Effect.State.STARTED) {
                switch (requireNonNull(effect.action()).reach()) {
                    case NONE -> change.record(effect.in(Effect.State.PROPOSED));
                    case WORKSPACE -> change.settle(effect.in(Effect.State.UNKNOWN), Say.UNKNOWN_INSIDE.with());
                    case OUTSIDE -> change.ask(Approval.Kind.UNKNOWN_OUTCOME, effect.in(Effect.State.UNKNOWN));
                }
            }
        }
    }

    /** Closes all that is open in a run which the user has moved on from, so that every call has its result. */
    public static void abandon(RunChange change, String why, String by) {
        change.liftOwnHold();
        if (!change.run().state().hasEnded()) {
            change.moveTo(RunState.STOPPED, new Problem(why, ""));
        }
        closeAll(change, by);
    }

    /** Finishes a run that has nothing more to do, or that the user's decision has made needless. */
    public static void finish(RunChange change) {
        if (!change.open().isEmpty()) {
            closeAll(change, "the run's end");
        }
        change.liftOwnHold();
        change.moveTo(RunState.FINISHED, null);
    }

    private static void closeAll(RunChange change, String by) {
        settleCutOff(change);
        change.tx()
                .approvals()
                .pendingFor(change.run().id())
                .ifPresent(approval -> Decisions.apply(
                        change,
                        approval,
                        Decision.deny(Say.NOT_RUN.with()),
                        by,
                        change.run().assignment().workspace()));
        change.open().forEach(effect -> change.settle(effect.in(Effect.State.REFUSED), Say.NOT_RUN.with()));
    }
}
