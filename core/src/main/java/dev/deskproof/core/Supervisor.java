package dev.deskproof.core;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.board.Posts;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Ticket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps work going with no model: it takes up runs that were cut off, and wakes a job that has gone quiet without being
 * done, held or waiting for the user. After two wakes that bring no progress it blocks the job, and says so once.
 */
public final class Supervisor {
    /** The time between passes. */
    public static final Duration INTERVAL = Duration.ofSeconds(15);

    /** How long a job is left alone before it is woken. */
    public static final Duration QUIET_SPELL = Duration.ofMinutes(5);

    /** A job that has lain for longer is not woken: its user has moved on, and its files may have. */
    private static final Duration STALE = Duration.ofDays(1);

    private static final int MOST_WAKES_IN_VAIN = 2;

    /** What a pass did about one run, or the job that it leads. */
    public record Deed(Kind kind, RunRecord run) {
        /** What was done. */
        public enum Kind {
            RESUMED,
            WOKEN,
            GIVEN_UP
        }
    }

    private final Desk desk;

    Supervisor(Desk desk) {
        this.desk = desk;
    }

    /**
     * Makes a pass now and every 15 seconds on the desk's clock, until the subscription or the desk is closed. Of all the
     * processes on a store that do this, one is on duty at a time.
     */
    public Subscription start(Consumer<? super Deed> listener) {
        return Rounds.start(desk, INTERVAL, () -> pass().forEach(deed -> ApprovalListeners.tell(listener, deed)));
    }

    /** One pass, whoever is on duty. It leaves alone what this desk lacks the model or the tools for. */
    public List<Deed> pass() {
        var deeds = new ArrayList<Deed>();
        for (RunRecord run : desk.store().read(tx -> tx.runs().unended()).reversed()) {
            if (run.above().isEmpty()
                    && run.standing().goesOnByItself()
                    && !desk.store().locks().isClaimed(run.id())
                    && desk.equipment().obstacleTo(run).isEmpty()
                    && desk.dispatcher().adopt(run.id())) {
                deeds.add(new Deed(Deed.Kind.RESUMED, run));
            }
        }
        for (JobRecord job : desk.store().read(tx -> tx.jobs().open())) {
            desk.store()
                    .read(tx -> quietLead(tx, job))
                    .filter(lead -> desk.equipment().obstacleTo(lead).isEmpty())
                    .flatMap(lead -> attend(job))
                    .ifPresent(deeds::add);
        }
        return deeds;
    }

    /** The lead of a job whose bot holds the ball, and has let it lie. */
    private Optional<RunRecord> quietLead(Transaction tx, JobRecord job) {
        Ticket whole = tx.tickets().get(job.id().whole());
        return Optional.of(tx.runs().get(requireNonNull(whole.run())))
                .filter(lead -> whole.isOpen()
                        && whole.block().isEmpty()
                        && (lead.state() == RunState.FAILED || lead.state() == RunState.FINISHED))
                .filter(lead -> !lead.standing().since().plus(QUIET_SPELL).isAfter(desk.now())
                        && tx.holds().covering(lead).isEmpty())
                .filter(lead -> tx.runs()
                        .latestIn(lead.conversation())
                        .filter(latest -> latest.id().equals(lead.id())
                                || (lead.state() == RunState.FINISHED && latest.state() == RunState.FINISHED))
                        .isPresent());
    }

    private Optional<Deed> attend(JobRecord listed) {
        Optional<Deed> deed = desk.store()
                .transact(tx ->
                        quietLead(tx, listed).map(lead -> decide(tx, tx.jobs().get(listed.id()), lead)));
        deed.filter(done -> done.kind() == Deed.Kind.WOKEN).ifPresent(woken -> new Job(desk, listed.id()).carryOn());
        return deed;
    }

    private Deed decide(Transaction tx, JobRecord job, RunRecord lead) {
        long progress = tx.effects().succeededIn(job.id());
        int inVain = progress > job.wakes().progress() ? 0 : job.wakes().inVain();
        boolean stale = lead.state() == RunState.FAILED
                && lead.standing().since().plus(STALE).isBefore(desk.now());
        if (inVain >= MOST_WAKES_IN_VAIN || stale) {
            String why = Optional.ofNullable(lead.standing().reason())
                    .map(reason -> " " + reason.cause())
                    .orElse("");
            var problem = new Problem(
                    (stale ? "The job failed over a day ago." : "The job was woken twice and got no further.") + why,
                    "Mend that and resume it, or drop it.");
            tx.jobs().save(job.with(JobRecord.Wakes.NONE));
            new Boards(tx, desk.now())
                    .move(
                            tx.tickets().get(job.id().whole()),
                            course -> course.blocked(new Block(Block.Kind.STUCK, problem)));
            return new Deed(Deed.Kind.GIVEN_UP, lead);
        }
        tx.jobs().save(job.with(new JobRecord.Wakes(inVain + 1, progress)));
        for (RunRecord run : tx.runs().withThoseBelow(lead)) {
            if (run.state() == RunState.FAILED && Posts.isWanted(tx, run)) {
                RunChange.load(tx, desk.now(), run.id()).moveTo(RunState.QUEUED, null);
            }
        }
        return new Deed(Deed.Kind.WOKEN, lead);
    }
}
