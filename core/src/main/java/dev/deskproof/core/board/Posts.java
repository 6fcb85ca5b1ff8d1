package dev.deskproof.core.board;

import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;

/** What the board says of a run's post. */
public final class Posts {
    private Posts() {}

    /** Whether a run has work left that nothing has superseded. */
    public static boolean isWanted(Transaction tx, RunRecord run) {
        Post post = run.post();
        if (post == null || post.above().isEmpty() || run.state() == RunState.FINISHED) {
            return run.state() != RunState.FINISHED;
        }
        Ticket ticket = tx.tickets().get(post.ticket());
        RunId current = run.isReview()
                ? tx.tickets()
                        .lastHandOver(ticket.id())
                        .map(last -> last.findings().reviewRun())
                        .orElse(null)
                : ticket.run();
        return run.id().equals(current)
                && ticket.isOpen()
                && (!run.isReview() || ticket.state() == TicketState.IN_REVIEW);
    }
}
