package dev.deskproof.core.approval;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.run.RunId;
import java.util.List;
import java.util.Optional;

/** Stored approvals. A run has at most one that is pending. Lists are newest first. */
public interface ApprovalRecords {
    void add(Approval approval);

    /** Stores the approval's resolution. */
    void resolve(Approval approval);

    Optional<Approval> find(ApprovalId id);

    /** Up to {@code limit} approvals, pending or not, whose id starts with the prefix. */
    List<Approval> newest(String idPrefix, int limit);

    List<Approval> pending();

    Optional<Approval> pendingFor(RunId run);

    /** The decided approvals of a conversation's runs. */
    List<Approval> decidedIn(ConversationId conversation);

    /** Marks the effect's resolved approvals as used, and returns the latest that had not been. */
    Optional<Approval> useUp(EffectId effect);
}
