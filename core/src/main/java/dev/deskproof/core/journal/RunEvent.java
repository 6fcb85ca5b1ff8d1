package dev.deskproof.core.journal;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Rule;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Review;
import dev.deskproof.core.ticket.Terms;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.transcript.MessageId;
import java.util.List;

/** Something that happened in a run. The set grows between releases, so give a {@code switch} a {@code default}. */
public sealed interface RunEvent {
    /** An event in the journal: stored with the change that it describes, and delivered to every subscriber. */
    sealed interface Recorded extends RunEvent {}

    /** The run's state changed. */
    record StateChanged(Standing standing) implements Recorded {}

    /** The user, the model or the program said something. A tool's result comes as {@link EffectChanged}. */
    record MessageAdded(MessageId id, Message message) implements Recorded {}

    /** The user steered, or queued a message. */
    record MessageQueued(QueuedMessage message) implements Recorded {}

    /** The user took a queued message back. */
    record MessageTakenBack(QueuedMessage message) implements Recorded {}

    /**
     * A tool call started, was refused or ended.
     *
     * @param result what the model was told; empty until it has been
     */
    record EffectChanged(Effect effect, String result) implements Recorded {}

    /** The user was asked. The approval is as it stands now, so it may have been decided since. */
    record ApprovalAsked(Approval approval) implements Recorded {}

    /** The user decided. */
    record ApprovalDecided(Approval approval) implements Recorded {}

    /** The bot wrote or updated its plan. */
    record PlanChanged(Plan plan) implements Recorded {}

    /** The model refused images, and gets notes in their place from now on. */
    record ImagesWithheld(String reason) implements Recorded {}

    /** A hold was placed. */
    record HoldPlaced(Hold hold) implements Recorded {}

    /** A hold was lifted. */
    record HoldLifted(Hold hold) implements Recorded {}

    /** A rule was stored. */
    record RuleAdded(Rule rule) implements Recorded {}

    /** A rule was removed. */
    record RuleRemoved(Rule rule) implements Recorded {}

    /** A job's unattended work is about to begin, on these terms. */
    record WorkBegins(Terms terms) implements Recorded {}

    /** A ticket was added, edited or moved. It is an event of the run that leads the job. */
    record TicketChanged(Ticket ticket) implements Recorded {}

    /** The program ran a check. */
    record CheckRan(CheckResult result) implements Recorded {}

    /** A review ended. */
    record Reviewed(Review review) implements Recorded {}

    /** A requirement was entered, confirmed, replaced or retired. */
    record LedgerChanged(Requirement entry) implements Recorded {}

    /**
     * The run came to rest, or handed over, having changed files. Generated ones are left out.
     *
     * @param first the first few
     */
    record FilesChanged(int count, List<FileChange> first) implements Recorded {}

    /** The conversation was compacted, from about so many tokens to about so many. */
    record Compacted(long before, long after) implements Recorded {}

    /** Something happened in a run that works for this one, on one of its job's tickets or a review. */
    record Delegated(RunId run, Recorded event) implements RunEvent {}

    /** The next piece of a reply. The pieces always add up to the text of the reply that follows them. */
    record TextArrived(String text) implements RunEvent {}

    /** The next piece of the model's thinking. A subscriber that is late or slow may miss some. */
    record ReasoningArrived(String text) implements RunEvent {}

    /** The next lines of a working tool's output. A subscriber that is late or slow may miss some. */
    record OutputArrived(String text) implements RunEvent {}

    /** The text that arrived since the last reply belongs to none: the stream was cut or stopped. */
    record TextDiscarded() implements RunEvent {}
}
