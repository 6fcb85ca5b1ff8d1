package dev.deskproof.core.ticket;

import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import java.util.List;
import java.util.Optional;

/** Stored tickets and their hand-overs. */
public interface TicketRecords {
    /** Adds the ticket, or replaces the one with its id. */
    void save(Ticket ticket);

    /** Adds the hand-over, or replaces the one with its ticket and round. */
    void save(HandOver handOver);

    Ticket get(TicketId id);

    Board boardOf(JobId job);

    /** The newest one, which may be from an earlier round than the ticket's. */
    Optional<HandOver> lastHandOver(TicketId ticket);

    /** Oldest first. */
    List<HandOver> handOvers(TicketId ticket);
}
