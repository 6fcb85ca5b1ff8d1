package dev.deskproof.core.toolbox;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Retelling;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Searches the whole conversation, the part that was compacted away included. */
final class RecallTool extends OwnTool {
    private static final int PAGE = 200;
    private static final int MOST_MATCHES = 8;
    private static final int AROUND = 300;

    RecallTool() {
        super("recall", "working");
    }

    @Override
    Proposal propose(Json.Obj arguments, OwnContext context) {
        String query = arguments.get("query").text().strip();
        long number = arguments.get("message").longOr(0);
        if (query.isEmpty() && number == 0) {
            throw new ProblemException("There is nothing to look for.", "Give a query, or a message's number.");
        }
        return new Proposal(
                Action.reading(number > 0 ? "message " + number : query),
                () -> ToolResult.of(number > 0 ? whole(number, context) : search(query, context)));
    }

    private static String whole(long number, OwnContext context) {
        return context.read((tx, run) -> tx.transcripts()
                        .find(new MessageId(number))
                        .filter(entry -> entry.conversation().equals(run.conversation())
                                || (entry.conversation().equals(run.home())
                                        && (entry.message() instanceof Message.User
                                                || Say.ATTACHMENT.begins(entry.message())))))
                .map(entry -> Retelling.of(entry.message()))
                .orElseThrow(() ->
                        new ProblemException("This conversation has no message " + number + ".", "Search for it."));
    }

    private static String search(String query, OwnContext context) {
        List<Pattern> words = Arrays.stream(query.split("\\s+"))
                .map(word -> Pattern.compile(Pattern.quote(word), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE))
                .toList();
        Function<MessageId, List<TranscriptEntry>> pageBefore =
                id -> context.read((tx, run) -> tx.transcripts().before(run.conversation(), id, PAGE));
        String found = Stream.iterate(
                        pageBefore.apply(new MessageId(Long.MAX_VALUE)),
                        page -> !page.isEmpty(),
                        page -> pageBefore.apply(page.getLast().id()))
                .flatMap(List::stream)
                .filter(entry -> entry.keeps() == null && !isOfRecall(entry.message()))
                .flatMap(entry -> excerpt(entry, words).stream())
                .limit(MOST_MATCHES)
                .collect(joining("\n\n"));
        return found.isEmpty() ? Say.RECALL_NOTHING.with() : Say.RECALL_FOUND.with(found);
    }

    /** A search would otherwise find itself, and earlier ones. */
    private static boolean isOfRecall(Message message) {
        return message instanceof Message.Reply reply
                ? reply.calls().stream()
                        .anyMatch(call ->
                                call.name().equals("recall") || call.arguments().contains("\"recall\""))
                : message.text().startsWith(Say.RECALL_FOUND.with(""));
    }

    private static Optional<String> excerpt(TranscriptEntry entry, List<Pattern> words) {
        String text = Retelling.of(entry.message());
        if (!words.stream().allMatch(word -> word.matcher(text).find())) {
            return Optional.empty();
        }
        int at = words.getFirst()
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .start();
        return Optional.of("[" + entry.id() + "] " + (at > AROUND ? "…" : "")
                + text.substring(Math.max(0, at - AROUND), Math.min(text.length(), at + AROUND)));
    }
}
