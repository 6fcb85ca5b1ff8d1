package dev.deskproof.core.proof;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Checkpoint;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A run stays with those that work for it, calling no model, and comes to rest when they all have. */
record Overseeing(Stretch stretch, List<RunRecord> below) {
    /**
     * Waits a while if any of them is going on, and otherwise rests as they do.
     *
     * @param current whether what the caller decided from is still so
     */
    void awaitOrRest(Predicate<RunChange> current) {
        if (below.stream().anyMatch(run -> run.standing().goesOnByItself())) {
            await();
        } else {
            restWith(current, List.of());
        }
    }

    void await() {
        Progress progress = stretch.progress();
        RunLocks locks = stretch.equipment().store().locks();
        // A pause lets them complete their step, so this run must not let the process go before they have.
        boolean atWork = below.stream().anyMatch(run -> run.state() == RunState.RUNNING && locks.isClaimed(run.id()));
        if (progress.read(tx -> (!atWork && !tx.holds().covering(progress.run()).isEmpty()) || hasNews(tx))) {
            progress.change(atWork ? RunChange::deliverSteering : Checkpoint::pass);
        }
        for (RunRecord run : below) {
            if (progress.isRunning() && run.standing().goesOnByItself() && !locks.isClaimed(run.id())) {
                stretch.equipment()
                        .obstacleTo(run)
                        .ifPresentOrElse(
                                stretch.model()::fail, () -> stretch.crew().adopt(run.id()));
            }
        }
        if (progress.isRunning()) {
            progress.chore(() -> {
                stretch.crew().awaitChange(progress.run().id(), () -> progress.read(this::areUnchanged));
                return true;
            });
            progress.idled();
            stretch.tracking().letTimePass();
        }
    }

    /** Fails if one of them has, waits if one waits for a decision, and pauses otherwise. */
    void restWith(Predicate<RunChange> current, List<Ticket> blocked) {
        stretch.progress().change(change -> {
            if (!areUnchanged(change.tx()) || !current.test(change) || change.obeyHold()) {
                return;
            }
            Optional<RunRecord> failed = first(run -> run.state() == RunState.FAILED);
            Optional<RunRecord> asking = first(run -> run.standing().waitsForUser());
            Optional<RunRecord> halted =
                    first(run -> blocked.stream().noneMatch(ticket -> run.id().equals(ticket.run())));
            if (failed.isPresent()) {
                change.moveTo(RunState.FAILED, why(failed.get()));
            } else if (asking.isPresent()) {
                change.moveTo(RunState.WAITING, null);
            } else {
                change.update(change.run()
                        .with(Standing.paused(
                                change.now(),
                                halted.map(Overseeing::why).orElseGet(() -> why(blocked)),
                                halted.map(run -> run.standing().overrun()).orElse(null))));
            }
        });
    }

    private boolean hasNews(Transaction tx) {
        return tx.inbox().waiting(stretch.run().conversation()).stream()
                .anyMatch(message -> message.delivery() == QueuedMessage.Delivery.NEXT_STEP
                        && message.kind() != QueuedMessage.Kind.COMPACTION);
    }

    private boolean areUnchanged(Transaction tx) {
        return below.stream().allMatch(run -> tx.runs().get(run.id()).standing().equals(run.standing()));
    }

    private Optional<RunRecord> first(Predicate<RunRecord> wanted) {
        return below.stream().filter(wanted).findFirst();
    }

    private static Problem why(RunRecord run) {
        Problem reason = requireNonNullElse(
                run.standing().reason(), new Problem("Its run is " + Labels.of(run.state()) + ".", "Resume the job."));
        return new Problem(
                (run.isReview()
                                ? "Review"
                                : "Ticket "
                                        + requireNonNull(run.post()).ticket().number()) + ": " + reason.cause(),
                reason.remedy());
    }

    private static Problem why(List<Ticket> blocked) {
        Problem first = blocked.getFirst().block().orElseThrow().problem();
        return new Problem(
                "Ticket " + blocked.getFirst().id().number() + ": " + first.cause()
                        + (blocked.size() > 1 ? " (" + blocked.size() + " tickets need you.)" : ""),
                first.remedy());
    }
}
