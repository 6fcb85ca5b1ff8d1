package dev.deskproof.core;

import dev.deskproof.core.board.Stalls;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunRecord;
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
    public static final Duration QUIET_SPELL = Stalls.QUIET_SPELL;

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
        desk.store()
                .read(tx -> tx.jobs().open())
                .forEach(job -> attend(job.id()).ifPresent(deeds::add));
        return deeds;
    }

    private Optional<Deed> attend(JobId job) {
        if (desk.store()
                .read(tx -> new Stalls(tx, desk.now()).quietLead(job))
                .filter(lead -> desk.equipment().obstacleTo(lead).isEmpty())
                .isEmpty()) {
            return Optional.empty();
        }
        Optional<Deed> deed = desk.store().transact(tx -> {
            var stalls = new Stalls(tx, desk.now());
            return stalls.quietLead(job)
                    .map(lead -> new Deed(stalls.wakeOrGiveUp(job, lead) ? Deed.Kind.WOKEN : Deed.Kind.GIVEN_UP, lead));
        });
        try {
            deed.filter(done -> done.kind() == Deed.Kind.WOKEN).ifPresent(woken -> new Job(desk, job).carryOn());
            return deed;
        } catch (ProblemException refused) {
            // That counts as a wake in vain, and must not keep the other jobs from theirs.
            return Optional.empty();
        }
    }
}
