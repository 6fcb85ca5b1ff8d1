package dev.deskproof.core.run;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Stored runs. Lists are newest first. */
public interface RunRecords {
    void add(RunRecord run);

    void update(RunRecord run);

    Optional<RunRecord> find(RunId id);

    Optional<RunRecord> findByKey(String idempotencyKey);

    Optional<RunRecord> latestIn(ConversationId conversation);

    Optional<RunRecord> latestIn(Path workspace);

    /** Up to {@code limit} runs whose id starts with the prefix. */
    List<RunRecord> newest(String idPrefix, int limit);

    /** Every run that has not {@linkplain RunState#hasEnded ended}. */
    List<RunRecord> unended();

    /**
     * The run with this id.
     *
     * @throws ProblemException if there is none
     */
    default RunRecord get(RunId id) {
        return find(id).orElseThrow(
                        () -> new ProblemException("There is no run " + id + ".", "List the runs to find its id."));
    }
}
