package dev.deskproof.core.run;

import dev.deskproof.core.budget.Overrun;
import dev.deskproof.core.problem.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A run's state, with why and since when.
 *
 * @param reason why the run is not working, where that needs saying
 * @param wakeAt when a waiting run goes on by itself; {@code null} if it waits for the user
 * @param failedAttempts model calls that failed in a row
 * @param overrun the limit that a paused run has reached; {@code null} if that is not why
 */
public record Standing(
        RunState state,
        Instant since,
        @Nullable Problem reason,
        @Nullable Instant wakeAt,
        int failedAttempts,
        @Nullable Overrun overrun) {
    public static Standing of(RunState state, Instant since, @Nullable Problem reason) {
        return new Standing(state, since, reason, null, 0, null);
    }

    public static Standing running(Instant since, int failedAttempts) {
        return new Standing(RunState.RUNNING, since, null, null, failedAttempts, null);
    }

    public static Standing onTimer(Instant since, Problem reason, Instant wakeAt, int failedAttempts) {
        return new Standing(RunState.WAITING, since, reason, wakeAt, failedAttempts, null);
    }

    public static Standing paused(Instant since, Problem reason, @Nullable Overrun overrun) {
        return new Standing(RunState.PAUSED, since, reason, null, 0, overrun);
    }

    public boolean waitsForUser() {
        return state == RunState.WAITING && wakeAt == null;
    }

    /** Whether the run is at work, or will be again by itself. */
    public boolean goesOnByItself() {
        return state.isUnderWay() || wakeAt != null;
    }

    /** Whether a process that owns the run should be working on it. */
    public boolean isDue(Instant now) {
        return state.isUnderWay() || (wakeAt != null && !wakeAt.isAfter(now));
    }
}
