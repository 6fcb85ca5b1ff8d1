package dev.deskproof.core.orders;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a run what it is held to: as it begins, and again, word for word, after each compaction. */
public record Orders(Transaction tx, RunRecord run, Folders folders) {
    /** The item of a review that is the job or ticket itself. */
    public static final String GOAL = "goal";

    private static final int WORDS_FOR_A_PIECE = 4_000;
    private static final int ONE_SUMMARY = 400;
    private static final int MOST_FILES = 40;
    private static final int MOST_OTHERS = 20;

    /** Empty for a run with no job and no requirement. */
    public String text() {
        var parts = new ArrayList<String>();
        Post post = run.post();
        if (post != null) {
            parts.addAll(ticket(post));
        }
        var byQuote = new LinkedHashMap<String, Requirement>();
        Binding.around(tx, run, folders).stream()
                .filter(Requirement::isInForce)
                .forEach(entry -> byQuote.merge(
                        entry.quote(), entry, (first, again) -> Binding.isForOtherWork(first, run) ? again : first));
        Collection<Requirement> inForce = byQuote.values();
        if (!inForce.isEmpty()) {
            parts.add(Say.REQUIREMENTS.with(inForce.stream()
                    .map(entry -> entry.id() + (Binding.isForOtherWork(entry, run) ? Say.FOR_EARLIER_WORK.with() : "")
                            + ": " + entry.quote())
                    .collect(joining("\n"))));
        }
        parts.removeIf(String::isEmpty);
        return String.join("\n", parts);
    }

    /** One ticket, as a line of the board. */
    public static String line(Ticket ticket) {
        Brief brief = ticket.brief();
        return ticket.id().number() + ". " + brief.title() + " ("
                + (ticket.course().resting() ? "delivered, unverified" : Labels.of(ticket.state()))
                + (brief.sample() ? ", the sample" : "") + (brief.after().isEmpty() ? "" : ", after " + brief.after())
                + ")";
    }

    /** A ticket with what its maker said and changed. */
    public static String outcome(Transaction tx, Ticket ticket, int summaryTokens) {
        return line(ticket)
                + tx.tickets()
                        .lastHandOver(ticket.id())
                        .map(last -> "\n" + Tokens.clip(last.summary(), summaryTokens) + "\n"
                                + Say.FILES.with(files(last, Math.min(MOST_FILES, summaryTokens / 10))))
                        .orElse("");
    }

    /** A hand-over's files, each with what happened to it. */
    public static String files(HandOver handOver, int most) {
        return handOver.files().isEmpty()
                ? "none"
                : Texts.first(
                        handOver.files().stream()
                                .map(file -> file.path() + " (" + Labels.of(file.kind()) + ")")
                                .toList(),
                        most);
    }

    private List<String> ticket(Post post) {
        JobRecord job = tx.jobs().get(post.job());
        Board board = tx.tickets().boardOf(job.id());
        Ticket ticket = board.get(post.ticket().number());
        var parts = new ArrayList<String>();
        if (!run.above().isEmpty() || !run.assignment().task().equals(job.goal())) {
            parts.add(Say.JOB_GOAL.with(job.goal()));
        }
        Brief whole = board.whole().brief();
        if (!whole.details().isBlank()
                || !whole.title().equals(Brief.forGoal(job.goal()).title())) {
            parts.add(Say.WHOLE_JOB.with(whole.title(), whole.details()).strip());
        }
        if (!run.above().isEmpty() || !board.pieces().isEmpty()) {
            parts.add(wordsElsewhere());
        }
        if (!ticket.id().isWhole()) {
            parts.add((run.isReview() ? Say.TICKET_UNDER_REVIEW : Say.YOUR_TICKET)
                    .with(
                            ticket.id().number(),
                            ticket.brief().title(),
                            ticket.brief().details())
                    .strip());
            ticket.brief()
                    .after()
                    .forEach(number -> parts.add(Say.BUILDS_ON.with(outcome(tx, board.get(number), ONE_SUMMARY))));
            if (!run.isReview() && board.pieces().size() > 1) {
                parts.add(Say.OTHER_TICKETS.with(Texts.first(
                        board.pieces().stream()
                                .filter(other ->
                                        !other.id().equals(ticket.id()) && other.state() != TicketState.DROPPED)
                                .map(other -> other.brief().title())
                                .toList(),
                        MOST_OTHERS)));
            }
            board.sampleFor(ticket)
                    .ifPresent(sample -> parts.add(Say.LIKE_THE_SAMPLE.with(outcome(tx, sample, ONE_SUMMARY))));
        } else if (!board.pieces().isEmpty()) {
            parts.add(Say.BOARD.with(board.pieces().stream().map(Orders::line).collect(joining("\n"))));
        }
        if (run.isReview()) {
            HandOver handOver = tx.tickets().lastHandOver(ticket.id()).orElseThrow();
            if (!complaints().isEmpty()) {
                parts.add(Say.SENT_BACK.with(complaints().stream()
                        .map(entry -> entry.id() + ": " + entry.quote())
                        .collect(joining("\n"))));
            }
            parts.add(Say.REVIEW.with(
                    requireNonNullElse(ticket.brief().reviewer(), Brief.REVIEWER),
                    Tokens.clip(handOver.summary(), ONE_SUMMARY),
                    files(handOver, 5 * MOST_FILES),
                    String.join(", ", reviewItems())));
        } else if (!ticket.criteria().isEmpty()) {
            parts.add(Say.CHECKS.with(ticket.criteria().stream()
                    .map(criterion -> "- " + criterion.check().inFull())
                    .collect(joining("\n"))));
        }
        if (!job.protectedGlobs().isEmpty()) {
            parts.add(Say.PROTECTED.with(String.join(", ", job.protectedGlobs())));
        }
        return parts;
    }

    /** What a review of the run's ticket needs evidence for. */
    public List<String> reviewItems() {
        TicketId id = requireNonNull(run.post()).ticket();
        Board board = tx.tickets().boardOf(id.job());
        var items = new ArrayList<>(List.of(GOAL));
        Binding.on(tx, run, folders).forEach(entry -> items.add(entry.id().toString()));
        complaints().forEach(entry -> items.add(entry.id().toString()));
        board.sampleFor(board.get(id.number())).ifPresent(sample -> items.add("sample"));
        return items;
    }

    /** What the user has said about the job in conversations other than the run's own; empty if nothing. */
    public String wordsElsewhere() {
        JobRecord job = tx.jobs().get(requireNonNull(run.post()).job());
        var byText = new LinkedHashMap<String, UsersWords.Line>();
        Stream.concat(
                        UsersWords.in(tx, job.conversation()).stream(),
                        UsersWords.attachedIn(tx, job.conversation()).stream())
                .forEach(line -> byText.put(line.text(), line));
        Set<String> known = run.above().isEmpty() ? Set.copyOf(byText.keySet()) : Set.of(job.goal());
        for (Ticket piece : tx.tickets().boardOf(job.id()).pieces()) {
            Optional.ofNullable(piece.run())
                    .map(id -> tx.runs().get(id).conversation())
                    .filter(its -> !its.equals(run.conversation()))
                    .map(its -> UsersWords.in(tx, its))
                    .orElse(List.of())
                    .forEach(line -> byText.putIfAbsent(
                            line.text(),
                            new UsersWords.Line(
                                    line.id(),
                                    line.run(),
                                    Say.ABOUT_TICKET.with(piece.id().number(), line.text()))));
        }
        byText.keySet().removeAll(known);
        return byText.isEmpty()
                ? ""
                : Say.OTHER_WORDS.with(UsersWords.within(List.copyOf(byText.values()), WORDS_FOR_A_PIECE));
    }

    /** The reasons for which the user has sent the run's ticket back, unless they have confirmed or declined them since. */
    private List<Requirement> complaints() {
        return Binding.around(tx, run, folders).stream()
                .filter(entry ->
                        entry.status() == Requirement.Status.PROPOSED && entry.scope() instanceof Requirement.OnTicket)
                .toList();
    }
}
