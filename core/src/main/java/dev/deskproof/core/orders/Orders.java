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
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Tells a run what it is held to: as it begins, and again, word for word, after each compaction. */
public record Orders(Transaction tx, RunRecord run, Folders folders) {
    private static final int WORDS_FOR_A_PIECE = 4_000;
    private static final int ONE_SUMMARY = 400;
    private static final int MOST_FILES = 40;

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
        if (!run.above().isEmpty()) {
            parts.add(Say.JOB_GOAL.with(job.goal()));
            otherWords(job).ifPresent(parts::add);
        } else if (!run.assignment().task().equals(job.goal())) {
            parts.add(Say.JOB_GOAL.with(job.goal()));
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
            board.sampleFor(ticket)
                    .ifPresent(sample -> parts.add(Say.LIKE_THE_SAMPLE.with(outcome(tx, sample, ONE_SUMMARY))));
        } else if (!board.pieces().isEmpty()) {
            parts.add(Say.BOARD.with(board.pieces().stream().map(Orders::line).collect(joining("\n"))));
        }
        if (run.isReview()) {
            HandOver handOver = tx.tickets().lastHandOver(ticket.id()).orElseThrow();
            parts.add(Say.REVIEW.with(
                    requireNonNullElse(ticket.brief().reviewer(), Brief.REVIEWER),
                    Tokens.clip(handOver.summary(), ONE_SUMMARY),
                    files(handOver, 5 * MOST_FILES),
                    String.join(", ", reviewItems())));
        } else if (!ticket.criteria().isEmpty()) {
            parts.add(Say.CHECKS.with(ticket.criteria().stream()
                    .map(criterion -> "- " + criterion.check().title())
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
        var items = new ArrayList<>(List.of("goal"));
        Binding.on(tx, run, folders).forEach(entry -> items.add(entry.id().toString()));
        board.sampleFor(board.get(id.number())).ifPresent(sample -> items.add("sample"));
        return items;
    }

    /** A run in a conversation of its own has heard nothing else that the user said. */
    private Optional<String> otherWords(JobRecord job) {
        List<TranscriptEntry> lines = tx.transcripts().wordsIn(job.conversation()).stream()
                .filter(entry -> !entry.message().text().equals(job.goal()))
                .toList();
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(Say.OTHER_WORDS.with(UsersWords.within(lines, WORDS_FOR_A_PIECE)));
    }
}
