package dev.deskproof.core.stretch;

import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the model sees of a conversation, and about how many tokens that is. */
public final class Window {
    private final Store store;
    private final Conversation conversation;
    private final long prefix;
    private final List<Message> messages = new ArrayList<>();
    private boolean summarised;
    private long tokens;
    private int words;

    Window(Store store, Conversation conversation) {
        this.store = store;
        this.conversation = conversation;
        long size = Tokens.in(conversation.system());
        for (ToolSpec tool : conversation.tools()) {
            size += Tokens.in(
                    new Message.Notice(tool.description() + store.json().write(tool.schema())));
        }
        this.prefix = size;
        reload(Set.of());
    }

    /** After a compaction, the first is its summary. */
    public List<Message> messages() {
        return Collections.unmodifiableList(messages);
    }

    public boolean isSummarised() {
        return summarised;
    }

    /** The size of the next request: what the server counted for the last, and a guess for the rest. */
    public long tokens() {
        return tokens;
    }

    /** The size of the system prompt and the declared tools. */
    public long prefixTokens() {
        return prefix;
    }

    /** Grows whenever the user has said something. */
    public int wordsHeard() {
        return words;
    }

    /** The bot's answer, if nothing has been said since it ended its turn. */
    public Optional<String> answer() {
        return !messages.isEmpty()
                        && messages.getLast() instanceof Message.Reply reply
                        && reply.calls().isEmpty()
                ? Optional.of(reply.text())
                : Optional.empty();
    }

    /** Whether the user has spoken since the model last did. */
    public boolean hasUnreadWords() {
        return messages.reversed().stream()
                .takeWhile(message -> !(message instanceof Message.Reply))
                .anyMatch(Message.User.class::isInstance);
    }

    /** Whether the user has spoken since the bot last ended its turn. */
    public boolean owesAnswer() {
        return messages.reversed().stream()
                .takeWhile(message -> !(message instanceof Message.Reply reply
                        && reply.calls().isEmpty()))
                .anyMatch(Message.User.class::isInstance);
    }

    ModelRequest request() {
        return new ModelRequest(conversation.system(), conversation.tools(), messages);
    }

    void add(Message message) {
        add(message, true);
        words += message instanceof Message.User ? 1 : 0;
    }

    private void add(Message message, boolean sameHistory) {
        if (sameHistory
                && message instanceof Message.Reply reply
                && reply.usage().input() > 0) {
            tokens = reply.usage().input();
        }
        tokens += Tokens.in(message);
        messages.add(message);
    }

    /** Reads the conversation again, with notes in place of withheld images and of those in these messages. */
    void reload(Set<MessageId> withoutImages) {
        List<TranscriptEntry> entries = entries();
        summarised = !entries.isEmpty() && entries.getFirst().keeps() != null;
        messages.clear();
        tokens = prefix;
        for (TranscriptEntry entry : entries) {
            add(
                    entry.imagesWithheld() || withoutImages.contains(entry.id())
                            ? withNote(entry.message())
                            : entry.message(),
                    entry.id().value() >= entries.getFirst().id().value());
        }
    }

    /** The messages with images that the model has not yet accepted or, if there are none and it is asked for, all. */
    List<MessageId> imagesToSuspect(Set<MessageId> except, boolean allIfNoneIsNew) {
        List<TranscriptEntry> newestFirst = entries().reversed().stream()
                .filter(entry -> !except.contains(entry.id()))
                .toList();
        List<MessageId> unseen =
                withImages(newestFirst.stream().takeWhile(entry -> !(entry.message() instanceof Message.Reply)));
        return unseen.isEmpty() && allIfNoneIsNew ? withImages(newestFirst.stream()) : unseen;
    }

    private static List<MessageId> withImages(Stream<TranscriptEntry> entries) {
        return entries.filter(entry ->
                        !entry.imagesWithheld() && !entry.message().images().isEmpty())
                .map(TranscriptEntry::id)
                .toList();
    }

    private List<TranscriptEntry> entries() {
        return store.read(tx -> tx.transcripts().current(conversation.id()));
    }

    private static Message withNote(Message message) {
        String text = message.text() + "\n" + Say.IMAGE_WITHHELD.with();
        return message instanceof Message.Result result
                ? new Message.Result(result.callId(), text, List.of(), result.failed())
                : new Message.User(text);
    }
}
