package dev.deskproof.core.board;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Ticket;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The rule for a job that has gone quiet without being done, held or waiting for the user. */
public record Stalls(Transaction tx, Instant now) {
    /** How long a job is left alone before it is woken. */
    public static final Duration QUIET_SPELL = Duration.ofMinutes(5);

    /** A job that failed longer ago is not woken: its user has moved on, and its files may have. */
    private static final Duration STALE = Duration.ofDays(1);

    private static final int MOST_WAKES_IN_VAIN = 2;

    /** The job's lead, if its bot holds the ball and has let it lie. */
    public Optional<RunRecord> quietLead(JobId job) {
        Ticket whole = tx.tickets().get(job.whole());
        return Optional.of(tx.runs().get(requireNonNull(whole.run())))
                .filter(lead -> whole.isOpen()
                        && whole.block().isEmpty()
                        && (lead.state() == RunState.FAILED || lead.state() == RunState.FINISHED))
                .filter(lead -> !lead.standing().since().plus(QUIET_SPELL).isAfter(now)
                        && tx.holds().covering(lead).isEmpty())
                .filter(lead -> tx.runs()
                        .latestIn(lead.conversation())
                        .filter(latest -> latest.id().equals(lead.id())
                                || (lead.state() == RunState.FINISHED && latest.state() == RunState.FINISHED))
                        .isPresent());
    }

    /** Queues a quiet job's failed runs and returns true or, if waking has stopped helping, blocks the job. */
    public boolean wakeOrGiveUp(JobId id, RunRecord lead) {
        JobRecord job = tx.jobs().get(id);
        long progress = tx.effects().succeededIn(id);
        int inVain = progress > job.wakes().progress() ? 0 : job.wakes().inVain();
        boolean stale = lead.state() == RunState.FAILED
                && lead.standing().since().plus(STALE).isBefore(now);
        if (inVain >= MOST_WAKES_IN_VAIN || stale) {
            String why = Optional.ofNullable(lead.standing().reason())
                    .map(reason -> " " + reason.cause())
                    .orElse("");
            var problem = new Problem(
                    (stale ? "The job failed over a day ago." : "The job was woken twice and got no further.") + why,
                    "Mend that and resume it, or drop it.");
            tx.jobs().save(job.with(JobRecord.Wakes.NONE));
            new Boards(tx, now)
                    .move(tx.tickets().get(id.whole()), course -> course.blocked(new Block(Block.Kind.STUCK, problem)));
            return false;
        }
        tx.jobs().save(job.with(new JobRecord.Wakes(inVain + 1, progress)));
        for (RunRecord run : tx.runs().withThoseBelow(lead)) {
            if (run.state() == RunState.FAILED && Posts.isWanted(tx, run)) {
                RunChange.load(tx, now, run.id()).moveTo(RunState.QUEUED, null);
            }
        }
        return true;
    }
}
