package dev.deskproof.core.board;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;

/** Makes a job of a run's task. */
public final class Founding {
    private Founding() {}

    /** Stores the job and its whole ticket, and makes the run its lead. What the run has spent counts for the job. */
    public static Ticket found(RunChange change, String goal, List<Check> checks) {
        Transaction tx = change.tx();
        RunRecord run = change.run();
        var job = new JobRecord(
                JobId.fresh(),
                run.conversation(),
                run.workspace(),
                change.now(),
                goal,
                false,
                List.of(),
                JobRecord.Wakes.NONE);
        tx.jobs().save(job);
        change.update(run.with(Post.leading(job)));
        Account own = tx.accounts().get(Account.Id.of(run.id()));
        tx.accounts().add(Account.Id.of(job.id()), own.spent(), Account.Reserved.NONE);
        tx.accounts().limit(Account.Id.of(job.id()), own.limit());
        Ticket whole = Ticket.of(job.id().whole(), Brief.forGoal(goal))
                .checkedBy(checks.stream().map(Criterion::ofUser).toList())
                .madeIn(run.id());
        tx.tickets().save(whole);
        return whole;
    }

    /** For a run that has been at work already: its checks' files are pinned to the first snapshot of all the unchecked
     * work in its conversation, since an earlier turn may have changed the tests. */
    public static Ticket late(RunChange change, List<Check> checks) {
        Transaction tx = change.tx();
        List<RunRecord> runs = workOf(change).reversed();
        Ticket whole = found(change, change.run().assignment().task(), checks)
                .basedOn(tx.runs().in(change.run().conversation()).stream()
                        .takeWhile(run -> run.post() == null
                                || run.id().equals(change.run().id()))
                        .toList()
                        .reversed()
                        .stream()
                        .flatMap(run -> tx.artifacts().spansOf(run.id()).stream())
                        .findFirst()
                        .map(span -> span.from().id())
                        .orElse(null));
        tx.tickets().save(whole);
        runs.subList(0, runs.size() - 1)
                .forEach(earlier -> tx.runs()
                        .update(earlier.with(requireNonNull(change.run().post()))));
        return whole;
    }

    /** Whether a plain run, or those that it took over from, changed a file that is not generated. */
    public static boolean hasChangedFiles(RunChange change) {
        return change
                .tx()
                .artifacts()
                .of(workOf(change).stream().map(RunRecord::id).toList())
                .stream()
                .anyMatch(artifact -> !artifact.change().generated());
    }

    private static List<RunRecord> workOf(RunChange change) {
        return change.tx().runs().withThoseSuperseded(change.run()).stream()
                .takeWhile(run -> run.post() == null)
                .toList();
    }

    /** For a run that has given its answer: the job begins with its hand-over. */
    public static void handingOver(RunChange change, List<Check> checks) {
        Boards.of(change).move(late(change, checks), course -> course.begun().submitted());
    }
}
