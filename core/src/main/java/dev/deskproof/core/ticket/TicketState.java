package dev.deskproof.core.ticket;

/** How far a ticket has got. */
public enum TicketState {
    TODO,
    DOING,
    /** Handed over; the program runs its checks. */
    SUBMITTED,
    /** No check objects; it waits for whoever can approve it. */
    IN_REVIEW,
    APPROVED,
    /** Sent back by a check, a review or the user. */
    REWORK,
    /** It needs the user. */
    BLOCKED,
    /** Given up, which only the user can do. */
    DROPPED;

    /** Whether a ticket may go from this state to that. */
    public boolean leadsTo(TicketState next) {
        return switch (next) {
            case TODO -> this == BLOCKED;
            case DOING -> this == TODO || this == REWORK;
            case SUBMITTED -> this != TODO && this != DROPPED;
            case IN_REVIEW -> this == SUBMITTED;
            case APPROVED -> this == IN_REVIEW || this == BLOCKED;
            case REWORK -> this != TODO && this != DROPPED;
            case BLOCKED -> this != APPROVED && this != DROPPED;
            case DROPPED -> this != DROPPED;
        };
    }
}
