package dev.deskproof.core.job;

import dev.deskproof.core.text.ShortIds;

/** Names a job. */
public record JobId(String value) {
    public static JobId fresh() {
        return new JobId(ShortIds.next('j'));
    }

    /** One of its tickets. */
    public TicketId ticket(int number) {
        return new TicketId(this, number);
    }

    /** The ticket that stands for the whole job. */
    public TicketId whole() {
        return ticket(0);
    }

    @Override
    public String toString() {
        return value;
    }
}
