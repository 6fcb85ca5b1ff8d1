package dev.deskproof.core.run;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.job.TicketId;
import java.util.List;
import java.util.stream.Stream;

/**
 * A run's place in a job.
 *
 * @param home the job's conversation; a run that another started has one of its own
 * @param above the runs that it works for, the one that the user started first
 */
public record Post(TicketId ticket, Role role, ConversationId home, List<RunId> above) {
    /** What the run does with the ticket. */
    public enum Role {
        MAKER,
        REVIEWER
    }

    public Post {
        above = List.copyOf(above);
    }

    /** The post of the run that the user talks to. */
    public static Post leading(JobRecord job) {
        return new Post(job.id().whole(), Role.MAKER, job.conversation(), List.of());
    }

    public JobId job() {
        return ticket.job();
    }

    /** The post of a run that the one in this post starts. */
    public Post below(RunId starter, TicketId its, Role itsRole) {
        return new Post(
                its,
                itsRole,
                home,
                Stream.concat(above.stream(), Stream.of(starter)).toList());
    }
}
