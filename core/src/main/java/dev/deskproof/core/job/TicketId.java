package dev.deskproof.core.job;

/** Names a ticket. Number 0 is the whole job, and its pieces count from 1. */
public record TicketId(JobId job, int number) {
    public boolean isWhole() {
        return number == 0;
    }

    /** The reverse of {@link #toString}. */
    public static TicketId parse(String text) {
        int slash = text.indexOf('/');
        return new TicketId(new JobId(text.substring(0, slash)), Integer.parseInt(text.substring(slash + 1)));
    }

    @Override
    public String toString() {
        return job + "/" + number;
    }
}
