package dev.deskproof.core.approval;

import dev.deskproof.core.problem.ProblemException;

/** Someone else decided first. Their decision stands, and nothing ran twice. */
public final class AlreadyDecidedException extends ProblemException {
    public AlreadyDecidedException(ApprovalId id, Approval.Resolution earlier) {
        super(id + " was already decided by " + earlier.by() + ".", "Nothing was changed.");
    }
}
