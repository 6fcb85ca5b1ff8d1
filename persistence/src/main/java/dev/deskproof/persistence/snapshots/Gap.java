package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.Omission.Reason;
import org.jspecify.annotations.Nullable;

/**
 * What a snapshot lacks of an entry: a file's content, or some of a folder's names. The position of each constant is
 * stored, so new ones go last.
 */
enum Gap {
    NONE(null),
    REPOSITORY(Reason.REPOSITORY),
    LARGE_AND_IGNORED(Reason.LARGE_AND_IGNORED),
    TOO_LARGE(Reason.TOO_LARGE),
    OVER_QUOTA(Reason.OVER_QUOTA),
    UNREADABLE(Reason.UNREADABLE),
    /** A folder inside one that is large and ignored. */
    UNLISTED(null),
    /** No run may write it, so there is nothing to disclose. */
    FENCED(null);

    private final @Nullable Reason reason;

    Gap(@Nullable Reason reason) {
        this.reason = reason;
    }

    @Nullable
    Reason reason() {
        return reason;
    }

    boolean isNeverEntered() {
        return this == REPOSITORY || this == FENCED;
    }
}
