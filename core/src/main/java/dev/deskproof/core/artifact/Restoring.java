package dev.deskproof.core.artifact;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Omission;
import java.util.List;
import java.util.SortedMap;

/**
 * What an undo or a redo did.
 *
 * @param restored the files that it changed
 * @param unsure those of them that no call named, so that a change of the user's may have been among the run's
 * @param left the files that it left alone, with why
 * @param notCovered what the snapshots never kept
 */
public record Restoring(
        List<FileChange> restored, List<String> unsure, SortedMap<String, Reason> left, List<Omission> notCovered) {
    /** Why a file was left alone. */
    public enum Reason {
        /** Someone has changed it since. */
        CHANGED_SINCE,
        /** The run's change cannot be told apart from someone else's. */
        SHARED,
        /** It was moved here from a place to which it cannot be put back, so deleting it would lose it. */
        ONLY_COPY,
        /** Its earlier content was not kept. */
        NOT_KEPT,
        UNWRITABLE
    }

    /** Whether every file that was asked for is now as wanted. */
    public boolean isComplete() {
        return left.isEmpty();
    }
}
