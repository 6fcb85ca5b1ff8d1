package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells of the moves on a board that matter, each once. Not thread-safe. */
final class BoardMoves {
    private final Map<TicketId, Ticket> seen = new HashMap<>();

    List<Line> of(Ticket ticket) {
        Ticket before = seen.put(ticket.id(), ticket);
        if (before != null
                && before.course().equals(ticket.course())
                && before.brief().equals(ticket.brief())) {
            return List.of();
        }
        boolean failed = before != null
                && ticket.course().strikes().inAll() > before.course().strikes().inAll();
        return ticket.id().isWhole() ? whole(ticket, failed) : piece(ticket, failed);
    }

    /** The closing lines say how the whole job ends. */
    private static List<Line> whole(Ticket ticket, boolean failed) {
        if (ticket.state() == TicketState.REWORK && failed) {
            return List.of(Line.of(Tone.WARNING, "↩ Not done. Sent back to the bot."));
        }
        return ticket.verdict() == Verdict.ACCEPTED && ticket.state() == TicketState.APPROVED
                ? List.of(CheckView.mark(true)
                        .plus("Accepted by " + ticket.course().by() + "."))
                : List.of();
    }

    private static List<Line> piece(Ticket ticket, boolean failed) {
        Line name = Line.of(Tone.STRONG, "#" + ticket.id().number() + " ");
        Line titled = name.plus(ticket.brief().title());
        Line ended = titled.plus(Tone.DIM, " · ").plus(TicketView.state(ticket));
        return switch (ticket.state()) {
            case TODO -> List.of(Line.of("☐ ").plus(name).plus(TicketView.brief(ticket.brief())));
            case DOING ->
                ticket.course().round() > 0
                        ? List.of()
                        : List.of(Line.of(Tone.ACCENT, "▸ ").plus(titled));
            case SUBMITTED -> List.of();
            case IN_REVIEW ->
                ticket.isOpen() ? List.of() : List.of(Line.of("✓ ").plus(titled).plus(Tone.DIM, " · delivered"));
            case APPROVED -> List.of(CheckView.mark(true).plus(ended));
            case REWORK ->
                List.of(Line.of(Tone.WARNING, "↩ ")
                        .plus(titled)
                        .plus(Tone.WARNING, failed ? " · not done, sent back" : " · taken up again"));
            case BLOCKED -> List.of(Line.of(Tone.WARNING, "! ").plus(ended));
            case DROPPED -> List.of(Line.of(Tone.DIM, "– ").plus(ended));
        };
    }
}
