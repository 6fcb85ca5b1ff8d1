package dev.deskproof.core.board;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Course;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;

/** The tickets inside one transaction. Whatever changes one goes through here. */
public record Boards(Transaction tx, Instant now) {
    public static Boards of(RunChange change) {
        return new Boards(change.tx(), change.now());
    }

    public Ticket save(Ticket ticket) {
        tx.tickets().save(ticket);
        RunId lead = ticket.id().isWhole()
                ? ticket.run()
                : tx.tickets().get(ticket.id().job().whole()).run();
        tx.journal().append(now, lead, new RunEvent.TicketChanged(ticket));
        return ticket;
    }

    public Ticket move(Ticket ticket, UnaryOperator<Course> move) {
        return save(ticket.moved(move));
    }

    /** Adds pieces to a job, whose whole then waits for them. */
    public void add(List<Ticket> pieces) {
        JobId job = pieces.getFirst().id().job();
        Board before = tx.tickets().boardOf(job);
        before.with(pieces).sampled().pieces().stream()
                .filter(piece -> piece.id().number() >= before.nextId().number()
                        || !piece.equals(before.get(piece.id().number())))
                .forEach(this::save);
        awaitPieces(job);
    }

    /** Opens a ticket to more work, on the user's word. A piece then gets a new run. */
    public Ticket reopen(Ticket ticket) {
        if (!ticket.id().isWhole()) {
            if (ticket.state() == TicketState.BLOCKED) {
                release(ticket);
            }
            awaitPieces(ticket.id().job());
        }
        Ticket reopened = ticket.moved(Course::reopened);
        return reopened.equals(ticket) ? ticket : save(reopened);
    }

    /** Approves a ticket. The whole job takes with it the pieces that nobody could approve alone. */
    public void approve(Ticket ticket, Verdict verdict, String by) {
        if (ticket.id().isWhole()) {
            tx.tickets().boardOf(ticket.id().job()).pieces().stream()
                    .filter(piece -> piece.course().resting())
                    .forEach(piece -> tx.tickets()
                            .save(piece.moved(
                                    course -> course.approved(Verdict.UNVERIFIED, "the whole job's approval"))));
        }
        move(ticket, course -> course.approved(verdict, by));
    }

    /** The user has resumed the job: what may simply be tried again, is. */
    public void unblock(JobId job) {
        for (Ticket listed : tx.tickets().boardOf(job).tickets()) {
            Ticket ticket = tx.tickets().get(listed.id());
            Block block = ticket.block().filter(Block::liftsOnResume).orElse(null);
            if (block != null
                    && block.kind() == Block.Kind.CANNOT_CHECK
                    && ticket.id().isWhole()
                    && ticket.course().round() > 0) {
                move(ticket, Course::submitted);
            } else if (block != null) {
                reopen(ticket);
            }
        }
    }

    /** Finishes a blocked ticket's run, for which the user's decision leaves nothing to do. */
    public void release(Ticket ticket) {
        RunId run = ticket.run();
        if (run != null) {
            RunChange change = RunChange.load(tx, now, run);
            if (change.run().state().isHalted() && change.run().state() != RunState.FINISHED) {
                Recovery.finish(change);
            }
        }
    }

    /** Queues the runs that rest only because of those below them, or of the board, so that they look again. */
    public void wake(List<RunId> runs) {
        for (RunId id : runs) {
            RunChange change = RunChange.load(tx, now, id);
            RunRecord run = change.run();
            boolean resting = run.standing().waitsForUser()
                    ? tx.approvals().pendingFor(id).isEmpty()
                    : run.state() == RunState.PAUSED;
            if (resting
                    && tx.holds().covering(run).isEmpty()
                    && run.making()
                            .flatMap(ticket -> tx.tickets().get(ticket).block())
                            .isEmpty()) {
                change.moveTo(RunState.QUEUED, null);
            }
        }
    }

    private void awaitPieces(JobId job) {
        Ticket whole = tx.tickets().get(job.whole());
        Ticket awaiting = whole.moved(Course::reopened).awaitingPieces(true);
        if (awaiting.state() == whole.state()) {
            tx.tickets().save(awaiting);
        } else {
            save(awaiting);
        }
    }
}
