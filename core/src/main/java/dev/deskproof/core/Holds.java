package dev.deskproof.core;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import java.util.List;
import java.util.Optional;

/** Places and lifts holds. For one run, {@link Run#stop}, {@link Run#pause} and {@link Run#resume} are shorter. */
public final class Holds {
    private final Desk desk;

    Holds(Desk desk) {
        this.desk = desk;
    }

    /** The holds in force, oldest first. */
    public List<Hold> list() {
        return desk.store().read(tx -> tx.holds().all());
    }

    /**
     * Halts every run in the scope, in whichever process, and keeps new ones from working. A pause never weakens a stop,
     * and a hold on a run that has finished does nothing.
     */
    public void place(Hold.Scope scope, Hold.Kind kind) {
        var hold = new Hold(scope, kind, desk.now());
        List<RunRecord> held = desk.store().transact(tx -> {
            List<RunRecord> runs = unendedIn(scope, tx);
            if (scope instanceof Hold.OnRun && runs.isEmpty()) {
                return runs;
            }
            Optional<Hold> stronger =
                    tx.holds().remove(scope).filter(earlier -> earlier.kind().compareTo(kind) > 0);
            tx.holds().put(stronger.orElse(hold));
            if (runs.isEmpty()) {
                tx.journal().append(hold.placed(), null, new RunEvent.HoldPlaced(hold));
            }
            for (RunRecord run : runs) {
                RunChange change = RunChange.load(tx, hold.placed(), run.id());
                change.journal(new RunEvent.HoldPlaced(hold));
                // A run at work is halted by its owner, which alone knows how its effects ended.
                if (!desk.isAtWork(run) && !run.state().hasEnded()) {
                    change.obeyHold();
                }
            }
            return runs;
        });
        held.forEach(run -> desk.dispatcher().reconsider(run.id()));
    }

    /** Lifts a hold, and says whether there was one. The runs that it halted stay halted until each is resumed. */
    public boolean lift(Hold.Scope scope) {
        return desk.store().transact(tx -> {
            Optional<Hold> lifted = tx.holds().remove(scope);
            RunId run = scope instanceof Hold.OnRun(var id) ? id : null;
            lifted.ifPresent(hold -> tx.journal().append(desk.now(), run, new RunEvent.HoldLifted(hold)));
            return lifted.isPresent();
        });
    }

    /** The supervisor would wake such a run, although it has ended. */
    private static boolean leadsOpenJob(RunRecord run, Transaction tx) {
        return run.making()
                .filter(TicketId::isWhole)
                .map(tx.tickets()::get)
                .filter(whole -> whole.isOpen() && run.id().equals(whole.run()))
                .isPresent();
    }

    private static List<RunRecord> unendedIn(Hold.Scope scope, Transaction tx) {
        List<RunRecord> candidates = scope instanceof Hold.OnRun(var run)
                ? tx.runs().withThoseBelow(tx.runs().get(run))
                : tx.runs().unended();
        return candidates.stream()
                .filter(run -> scope.covers(run) && (!run.state().hasEnded() || leadsOpenJob(run, tx)))
                .toList();
    }
}
