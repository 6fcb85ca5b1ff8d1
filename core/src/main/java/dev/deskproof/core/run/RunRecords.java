package dev.deskproof.core.run;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Stored runs. Lists are newest first. */
public interface RunRecords {
    void add(RunRecord run);

    void update(RunRecord run);

    Optional<RunRecord> find(RunId id);

    Optional<RunRecord> findByKey(String idempotencyKey);

    Optional<RunRecord> latestIn(ConversationId conversation);

    /** The newest run that the user started there. */
    Optional<RunRecord> latestIn(Path workspace);

    /** Up to {@code limit} runs that the user started. */
    List<RunRecord> newestOfUser(int limit);

    /** The runs in a folder, or below it, that have not finished. */
    List<RunRecord> unfinishedIn(Path folder);

    /** The runs that work for one, directly or not. */
    List<RunRecord> below(RunRecord run);

    List<RunRecord> inJob(JobId job);

    /** Up to {@code limit} runs whose id starts with the prefix. */
    List<RunRecord> newest(String idPrefix, int limit);

    /** The runs of a conversation. */
    List<RunRecord> in(ConversationId conversation);

    /** A run, then the unfinished ones just before it in its conversation, whose work it took over. */
    default List<RunRecord> withThoseSuperseded(RunRecord run) {
        return Stream.concat(
                        Stream.of(run),
                        in(run.conversation()).stream()
                                .dropWhile(other -> !other.id().equals(run.id()))
                                .skip(1)
                                .takeWhile(earlier -> earlier.state() != RunState.FINISHED))
                .toList();
    }

    /** The runs that have made a ticket. */
    default List<RunRecord> making(TicketId ticket) {
        return inJob(ticket.job()).stream()
                .filter(run -> run.making().equals(Optional.of(ticket)))
                .toList();
    }

    /** A run and those {@linkplain #below below} it. */
    default List<RunRecord> withThoseBelow(RunRecord run) {
        return Stream.concat(Stream.of(run), below(run).stream()).toList();
    }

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
