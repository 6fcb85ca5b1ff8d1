package dev.deskproof.core.gate;

import dev.deskproof.core.approval.AlreadyDecidedException;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunState;
import java.nio.file.Path;

/** Carries a user's decision into the run that waits for it. */
public final class Decisions {
    private Decisions() {}

    /**
     * Resolves a pending approval. An effect that is to run stays open for the gate; any other is settled here.
     *
     * @param ruleWorkspace where "always" stores its rules
     * @throws ProblemException if the approval is already decided or cannot take this decision
     */
    public static void apply(RunChange change, Approval approval, Decision decision, String by, Path ruleWorkspace) {
        requireOpenTo(approval, decision);
        Approval resolved = approval.resolvedAs(new Approval.Resolution(decision, by, change.now()));
        change.tx().approvals().resolve(resolved);
        change.journal(new RunEvent.ApprovalDecided(resolved));
        Effect effect = change.open().stream()
                .filter(open -> open.id().equals(approval.effect()))
                .findFirst()
                .orElseThrow();
        switch (decision) {
            case Decision.Once() -> {}
            case Decision.Always() ->
                approval.action()
                        .rememberable()
                        .forEach(grant -> change.journal(new RunEvent.RuleAdded(
                                change.tx().rules().add(ruleWorkspace, grant, by, change.now()))));

            // Whoever sent an errand hears of its refusal from the gate.
            case Decision.Deny denial when effect.errand() -> change.record(effect.in(Effect.State.PROPOSED));
            case Decision.Edit(var arguments) -> change.record(effect.withArguments(arguments));
            case Decision.Retry() -> change.record(effect.in(Effect.State.PROPOSED));
            case Decision.Answer(var text) -> change.settle(effect.in(Effect.State.SUCCEEDED), Say.ANSWERED.with(text));
            case Decision.Deny(var reason) -> deny(change, approval.kind(), effect, reason);
        }
        if (change.run().standing().waitsForUser()) {
            change.moveTo(RunState.QUEUED, null);
        }
    }

    private static void deny(RunChange change, Approval.Kind kind, Effect effect, String reason) {
        String why = reason.isBlank() ? "" : " " + Say.REASON.with(reason);
        switch (kind) {
            case PERMISSION -> change.settle(effect.in(Effect.State.REFUSED), Say.DENIED.with() + why);
            case QUESTION -> change.settle(effect.in(Effect.State.SUCCEEDED), Say.NOT_ANSWERED.with() + why);
            case UNKNOWN_OUTCOME -> change.settle(effect, Say.UNKNOWN_OUTSIDE.with() + why);
        }
    }

    private static void requireOpenTo(Approval approval, Decision decision) {
        Approval.Resolution earlier = approval.resolution();
        if (earlier != null) {
            throw new AlreadyDecidedException(approval.id(), earlier);
        }
        if (!approval.accepts(decision)) {
            throw switch (approval.kind()) {
                case PERMISSION ->
                    decision instanceof Decision.Edit
                            ? new ProblemException(
                                    "This is the program's own call, which cannot be edited.",
                                    "Approve or deny it, or change the job's checks.")
                            : decision instanceof Decision.Always
                                    ? new ProblemException(
                                            "No rule can cover this action.", "Approve it once, or deny it.")
                                    : new ProblemException(
                                            approval.id() + " asks for permission.", "Approve or deny it.");
                case QUESTION ->
                    new ProblemException(approval.id() + " is a question.", "Answer it with some text, or skip it.");
                case UNKNOWN_OUTCOME ->
                    new ProblemException(
                            approval.id() + " is about an effect that may already have happened.",
                            "Check whether it did, then retry or skip it.");
            };
        }
    }
}
