package dev.deskproof.cli.view;

import java.util.HashMap;
import dev.deskproof.cli.screen.Line;
import java.util.List;
import java.util.Map;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.ticket.TicketState;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.run.Verdict;

/** Tells of the moves on a board that matter, each once. Not thread-safe. */
final class BoardMoves {
    private final Map<TicketId, List<Line>> told = new HashMap<>();

    List<Line> of(Ticket ticket) {
        List<Line> lines = ticket.id().isWhole() ? whole(ticket) : piece(ticket);
        return lines.toString().equals(String.valueOf(told.put(ticket.id(), lines))) ? List.of() : lines;
    }

    /** The closing lines say how the whole job ends. */
    private static List<Line> whole(Ticket ticket) {
        if (ticket.state() == TicketState.REWORK && hasFailed(ticket) && !ticket.awaitsPieces()) {
            return List.of(Line.of(Tone.WARNING, "↩ Not done. Sent back to the bot."));
        }
        return ticket.verdict() == Verdict.ACCEPTED && ticket.state() == TicketState.APPROVED
                ? List.of(CheckView.mark(true).plus("Accepted by " + ticket.course().by() + "."))
                : List.of();
    }

    private static List<Line> piece(Ticket ticket) {
        Line name = Line.of(Tone.STRONG, "#" + ticket.id().number() + " ");
        Line titled = name.plus(ticket.brief().title());
        Line ended = titled.plus(Tone.DIM, " · ").plus(TicketView.state(ticket));
        return switch (ticket.state()) {
            case TODO -> List.of(Line.of("☐ ").plus(name).plus(TicketView.brief(ticket.brief())));
            case DOING -> ticket.course().round() > 0 ? List.of() : List.of(Line.of(Tone.ACCENT, "▸ ").plus(titled));
            case SUBMITTED -> List.of();
            case IN_REVIEW -> ticket.isOpen() ? List.of() : List.of(Line.of("✓ ").plus(titled).plus(Tone.DIM, " · delivered"));
            case APPROVED -> List.of(CheckView.mark(true).plus(ended));
            case REWORK ->
                List.of(Line.of(Tone.WARNING, "↩ ")
                        .plus(titled)
                        .plus(Tone.WARNING, hasFailed(ticket) ? " · not done, sent back" : " · taken up again"));
            case BLOCKED -> List.of(Line.of(Tone.WARNING, "! ").plus(ended));
            case DROPPED -> List.of(Line.of(Tone.DIM, "– ").plus(ended));
        };
    }

    private static boolean hasFailed(Ticket ticket) {
        return ticket.course().strikes().inAll() > 0;
    }
}
