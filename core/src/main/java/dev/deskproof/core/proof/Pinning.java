package dev.deskproof.core.proof;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;

/** Makes sure that a ticket has a snapshot of the files before its work, which is what its checks' files are pinned to. */
record Pinning(Duty duty) {
    /** Whether it has one. If not, it has been given one or been blocked, and is to be read again. */
    boolean isDone() {
        Ticket ticket = duty.ticket();
        SnapshotId base = ticket.base();
        if (base != null && isKept(base)) {
            return true;
        }
        if (base != null && ticket.state() == TicketState.SUBMITTED) {
            duty.block(
                    Block.Kind.ACCEPTANCE,
                    "The files as they were before this work are no longer kept, so it cannot be checked again.",
                    "Accept it, or send it back.");
        } else {
            duty.stretch()
                    .tracking()
                    .snapshot()
                    .ifPresent(
                            now -> duty.change(change -> change.tx().tickets().save(ticket.basedOn(now.id()))));
        }
        return false;
    }

    /** The quota may have removed it while the ticket was closed. */
    private boolean isKept(SnapshotId base) {
        try {
            duty.stretch().snapshots().changes(duty.stretch().run().workspace(), base, base);
            return true;
        } catch (ProblemException pruned) {
            return false;
        }
    }
}
