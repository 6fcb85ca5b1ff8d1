package dev.deskproof.core.orders;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.transcript.MessageId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers what the user has said, to repeat it to a model. */
public final class UsersWords {
    private static final int CLIPPED = 100;
    private static final int MOST_ATTACHMENTS = 20;

    /** A message of the user's, an answer, a reason for a denial or an attachment, by the message that holds it. */
    public record Line(MessageId id, RunId run, String text) {}

    private UsersWords() {}

    /** The user's messages in a conversation, with what they answered there and why they denied things, oldest first. */
    public static List<Line> in(Transaction tx, ConversationId conversation) {
        Stream<Line> typed = tx.transcripts().wordsIn(conversation).stream()
                .map(entry -> new Line(entry.id(), entry.run(), entry.message().text()));
        Stream<Line> decided = tx.approvals().decidedIn(conversation).stream()
                .flatMap(approval -> wordsOf(approval)
                        .flatMap(text -> Optional.ofNullable(
                                        tx.effects().get(approval.effect()).result())
                                .map(message -> new Line(message, approval.run(), text)))
                        .stream());
        return Stream.concat(typed, decided)
                .sorted(Comparator.comparingLong(line -> line.id().value()))
                .toList();
    }

    /** The texts that came with the user's messages in a conversation. */
    static List<Line> attachedIn(Transaction tx, ConversationId conversation) {
        return tx.transcripts().wordsIn(conversation).stream()
                .flatMap(words -> tx.transcripts().after(conversation, words.id(), MOST_ATTACHMENTS).stream()
                        .takeWhile(next -> Say.ATTACHMENT.begins(next.message())))
                .map(entry -> new Line(entry.id(), entry.run(), entry.message().text()))
                .toList();
    }

    /**
     * The lines in their order, word for word as far as so many tokens go. Short ones, which rules tend to be, are the
     * last to be cut, and each has the number by which the rest of it can be recalled.
     */
    public static String within(List<Line> lines, long tokens) {
        var kept = new TreeMap<Long, String>();
        long left = tokens;
        for (Line line : lines.reversed().stream()
                .sorted(Comparator.comparingLong(one -> Math.max(CLIPPED, Tokens.in(one.text()))))
                .toList()) {
            boolean whole = Tokens.in(line.text()) <= Math.max(left, CLIPPED);
            String shown = "[" + line.id() + "] "
                    + (whole ? line.text() : Tokens.clip(line.text(), CLIPPED) + Say.RECALL_THE_REST.with(line.id()));
            if (left > -CLIPPED) {
                kept.put(line.id().value(), shown);
                left -= Tokens.in(shown);
            }
        }
        return String.join("\n", kept.values())
                + (kept.size() < lines.size() ? "\n" + Say.WORDS_LEFT_OUT.with(lines.size() - kept.size()) : "");
    }

    private static Optional<String> wordsOf(Approval approval) {
        String asked = Tokens.clip(approval.action().target(), CLIPPED);
        return switch (requireNonNull(approval.resolution()).decision()) {
            case Decision.Answer(var text) -> Optional.of(Say.ASKED_AND_ANSWERED.with(asked, text));
            case Decision.Deny(var reason)
            when !reason.isBlank() && !reason.equals(Say.NOT_RUN.with()) ->
                Optional.of(Say.ASKED_AND_DENIED.with(asked, reason));
            default -> Optional.empty();
        };
    }
}
