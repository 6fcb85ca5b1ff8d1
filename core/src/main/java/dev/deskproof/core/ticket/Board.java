package dev.deskproof.core.ticket;

import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.problem.ProblemException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A job's tickets in order, the whole first, with the rules for which may be worked on. */
public record Board(List<Ticket> tickets) {
    /** From this many pieces, a job does a sample first. */
    public static final int LARGE = 5;

    private static final int MOST_PIECES = 500;
    private static final int MOST_BEFORE_SAMPLE = 2;

    public Board {
        tickets = List.copyOf(tickets);
    }

    /** The ticket that stands for the whole job. */
    public Ticket whole() {
        return tickets.getFirst();
    }

    public List<Ticket> pieces() {
        return tickets.subList(1, tickets.size());
    }

    /**
     * The ticket with this number.
     *
     * @throws ProblemException if there is none
     */
    public Ticket get(int number) {
        if (number < 0 || number >= tickets.size()) {
            throw new ProblemException(
                    "The job has no ticket " + number + ".",
                    "Its tickets are 0, the whole job, to " + pieces().size() + ".");
        }
        return tickets.get(number);
    }

    public TicketId nextId() {
        return whole().id().job().ticket(tickets.size());
    }

    public Optional<Ticket> sample() {
        return pieces().stream()
                .filter(piece -> piece.brief().sample() && piece.state() != TicketState.DROPPED)
                .findFirst();
    }

    /** The approved sample that a piece is compared with. */
    public Optional<Ticket> sampleFor(Ticket piece) {
        return sample().filter(sample ->
                sample.state() == TicketState.APPROVED && !piece.id().isWhole() && !leadsUpTo(sample, piece));
    }

    /** Whether all that a piece waits for is there: what it follows, and the user's approval of the sample. */
    public boolean isReady(Ticket piece) {
        return piece.brief().after().stream().noneMatch(number -> get(number).isOpen())
                && sample().filter(sample -> sample.isOpen() && !leadsUpTo(sample, piece))
                        .isEmpty();
    }

    /**
     * With tickets added or replaced.
     *
     * @throws ProblemException if they follow tickets that do not exist, or each other in a circle
     */
    public Board with(List<Ticket> changed) {
        var all = new TreeMap<Integer, Ticket>();
        Stream.concat(tickets.stream(), changed.stream())
                .forEach(ticket -> all.put(ticket.id().number(), ticket));
        var board = new Board(List.copyOf(all.values()));
        if (board.pieces().size() > MOST_PIECES) {
            throw new ProblemException("A job can have at most " + MOST_PIECES + " tickets.", "Make each one larger.");
        }
        changed.forEach(board::requireSound);
        return board;
    }

    /** With a sample chosen, if the job is large and has none: the first of its untouched pieces that could begin. */
    public Board sampled() {
        List<Ticket> untouched = pieces().stream()
                .filter(piece -> piece.isOpen()
                        && piece.run() == null
                        && !piece.brief().maker().equals(Brief.USER))
                .toList();
        if (pieces().size() < LARGE || untouched.size() < 2 || sample().isPresent()) {
            return this;
        }
        Ticket first = Collections.min(untouched, Comparator.comparingLong(this::botsPiecesBefore));
        return with(List.of(first.with(first.brief().asSample(true))));
    }

    private long botsPiecesBefore(Ticket piece) {
        return needs(piece).stream()
                .map(this::get)
                .filter(other -> other.isOpen()
                        && other.run() == null
                        && !other.brief().maker().equals(Brief.USER))
                .count();
    }

    private void requireSound(Ticket ticket) {
        int number = ticket.id().number();
        Set<Integer> needed = needs(ticket);
        if (ticket.id().isWhole()
                && (!needed.isEmpty()
                        || ticket.brief().sample()
                        || ticket.brief().maker().equals(Brief.USER))) {
            throw new ProblemException(
                    "The whole job is the bot's, follows no ticket and is no sample.", "Change one of its pieces.");
        }
        if (needed.contains(number) || needed.contains(0)) {
            throw new ProblemException(
                    "Ticket " + number + " would wait for itself.", "Let it follow only tickets that do not need it.");
        }
        if (ticket.brief().sample() && botsPiecesBefore(ticket) > MOST_BEFORE_SAMPLE) {
            throw new ProblemException(
                    "The sample would come after most of the work.",
                    "Let it follow at most " + MOST_BEFORE_SAMPLE + " tickets.");
        }
        if (ticket.brief().sample()
                && pieces().stream()
                                .filter(piece -> piece.brief().sample() && piece.state() != TicketState.DROPPED)
                                .count()
                        > 1) {
            throw new ProblemException("A job has one sample.", "Mark only one ticket.");
        }
    }

    private boolean leadsUpTo(Ticket sample, Ticket piece) {
        return sample.id().equals(piece.id())
                || needs(sample).contains(piece.id().number());
    }

    /** All that a ticket follows, directly or not. */
    private Set<Integer> needs(Ticket ticket) {
        var needed = new HashSet<Integer>();
        var unseen = new ArrayDeque<>(ticket.brief().after());
        while (!unseen.isEmpty()) {
            int number = unseen.removeFirst();
            if (needed.add(number)) {
                unseen.addAll(get(number).brief().after());
            }
        }
        return needed;
    }
}
