package dev.deskproof.cli.view;

import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.markdown.Markdown;
import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Tickets, and what a blocked one needs the user to see. */
public final class TicketView {
    private static final Line BAR = Line.of(Tone.WARNING, "┃ ");
    private static final int DIFF_LINES = 40;
    private static final int MOST_DIFFS = 5;
    private static final int SUMMARY_LINES = 12;
    private static final int MOST_FILES = 8;

    private TicketView() {}

    public static Line verdict(Verdict verdict) {
        Tone tone = switch (verdict) {
            case VERIFIED, ACCEPTED -> Tone.GOOD;
            case UNVERIFIED -> Tone.WARNING;
            case REJECTED -> Tone.BAD;
        };
        return Line.of(tone, Labels.of(verdict));
    }

    /** How far it has got, in a word or two. */
    public static Line state(Ticket ticket) {
        return switch (ticket.state()) {
            case APPROVED -> verdict(ticket.verdict());
            case BLOCKED ->
                ticket.verdict() == Verdict.REJECTED ? verdict(Verdict.REJECTED) : Line.of(Tone.WARNING, "needs you");
            case TODO -> Line.of("to do");
            case DROPPED -> Line.of(Tone.DIM, "dropped");
            case IN_REVIEW -> ticket.isOpen() ? Line.of(Tone.ACCENT, "in review") : verdict(Verdict.UNVERIFIED);
            case DOING, SUBMITTED, REWORK -> Line.of(Tone.ACCENT, Labels.of(ticket.state()));
        };
    }

    /** Its title, with whatever is unusual about who makes it and when. */
    public static Line brief(Brief brief) {
        var notes = new StringJoiner(" · ", " · ", "").setEmptyValue("");
        if (brief.sample()) {
            notes.add("the sample");
        }
        if (!brief.after().isEmpty()) {
            notes.add(brief.after().stream().map(number -> "#" + number).collect(joining(", ", "after ", "")));
        }
        if (!brief.maker().equals(Brief.BOT)) {
            notes.add("by " + brief.maker());
        }
        if (brief.reviewer() != null) {
            notes.add("reviewed by " + brief.reviewer());
        }
        return Line.of(brief.title()).plus(Tone.DIM, notes.toString());
    }

    /** Such as {@code 2 of 5 tickets done}; empty for a job in one piece. */
    public static String progress(Board board) {
        List<Ticket> wanted = board.pieces().stream()
                .filter(piece -> piece.state() != TicketState.DROPPED)
                .toList();
        return wanted.isEmpty()
                ? ""
                : wanted.stream().filter(piece -> !piece.isOpen()).count() + " of "
                        + Texts.count(wanted.size(), "ticket") + " done";
    }

    /** Why a ticket is blocked, with the changed tests or the piece of work that the user is to judge. */
    static List<Line> card(Deskproof desk, Ticket ticket, int width) {
        Block block = ticket.block().orElseThrow();
        String what = switch (block.kind()) {
            case FAILED -> "Rejected";
            case CANNOT_CHECK -> "A check cannot run";
            case STUCK -> "Stuck";
            case CHANGED_TESTS -> "The bot changed the tests";
            case SAMPLE -> "A sample for you";
            case ACCEPTANCE -> "Over to you";
        };
        int room = width - BAR.width();
        var lines = new ArrayList<Line>();
        lines.add(Line.of(Tone.STRONG, what)
                .plus(
                        ticket.id().isWhole()
                                ? ""
                                : ": #" + ticket.id().number() + " "
                                        + ticket.brief().title()));
        lines.addAll(Line.each(Line.EMPTY, Tone.PLAIN, block.problem().cause()));
        List<HandOver> handOvers =
                desk.jobs().get(ticket.id().job()).handOvers(ticket.id().number());
        if (!handOvers.isEmpty() && block.kind() == Block.Kind.CHANGED_TESTS) {
            lines.addAll(changedTests(desk, handOvers.getLast()));
        } else if (!handOvers.isEmpty() && !ticket.id().isWhole() && !block.liftsOnResume()) {
            lines.addAll(new Markdown(handOvers.getLast().summary(), room)
                    .lines().stream().limit(SUMMARY_LINES).toList());
            lines.addAll(FilesView.first(handOvers.getLast().files(), MOST_FILES));
        }
        return lines.stream()
                .flatMap(line -> line.after(BAR, BAR, width).stream())
                .toList();
    }

    private static List<Line> changedTests(Deskproof desk, HandOver handOver) {
        List<FileChange> changes = handOver.pinnedChanges();
        var lines = new ArrayList<Line>();
        for (FileChange change : changes.subList(0, Math.min(changes.size(), MOST_DIFFS))) {
            lines.add(Line.of(Tone.STRONG, Controls.reveal(change.path())));
            try {
                lines.addAll(DiffView.of(desk.artifacts().diff(handOver.run(), change), Line.EMPTY, DIFF_LINES));
            } catch (ProblemException notKept) {
                lines.add(Line.of(Tone.DIM, notKept.problem().cause()));
            }
        }
        lines.addAll(FilesView.first(changes.stream().skip(MOST_DIFFS).toList(), MOST_FILES));
        return lines;
    }
}
