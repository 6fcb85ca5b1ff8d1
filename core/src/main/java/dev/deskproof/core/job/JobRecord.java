package dev.deskproof.core.job;

import dev.deskproof.core.conversation.ConversationId;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * A job as it was stored at one moment. How far it has got is in its tickets.
 *
 * @param conversation where the user talks about it
 * @param goal the user's words
 * @param untilApproved goal mode: it does not end unverified
 * @param protectedGlobs files that its checks depend on, besides the usual ones
 */
public record JobRecord(
        JobId id,
        ConversationId conversation,
        Path workspace,
        Instant created,
        String goal,
        boolean untilApproved,
        List<String> protectedGlobs,
        Wakes wakes) {
    /**
     * The supervisor's attempts to get the job going again.
     *
     * @param inVain how many in a row brought no progress
     * @param progress a count that grows with the job's work, as it was at the last one
     */
    public record Wakes(int inVain, long progress) {
        public static final Wakes NONE = new Wakes(0, 0);
    }

    public JobRecord {
        protectedGlobs = protectedGlobs.stream().distinct().toList();
    }

    public JobRecord with(Wakes other) {
        return new JobRecord(id, conversation, workspace, created, goal, untilApproved, protectedGlobs, other);
    }

    /** With stricter terms. */
    public JobRecord plus(boolean goalMode, List<String> globs) {
        return new JobRecord(
                id,
                conversation,
                workspace,
                created,
                goal,
                untilApproved || goalMode,
                Stream.concat(protectedGlobs.stream(), globs.stream()).toList(),
                wakes);
    }
}
