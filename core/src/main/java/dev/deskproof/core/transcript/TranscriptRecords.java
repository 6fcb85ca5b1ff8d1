package dev.deskproof.core.transcript;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Stored messages. */
public interface TranscriptRecords {
    MessageId append(ConversationId conversation, RunId run, Instant at, Message message);

    /** Oldest first. */
    List<TranscriptEntry> of(ConversationId conversation);

    /** Adds a summary that stands for all but the last messages before it. */
    void appendSummary(ConversationId conversation, RunId run, Instant at, Message.Notice summary, int keeps);

    /** What the model sees: the last summary, if any, then the messages that it keeps, then those after it. */
    List<TranscriptEntry> current(ConversationId conversation);

    /** The user's own lines, oldest first. */
    List<TranscriptEntry> wordsIn(ConversationId conversation);

    /** Up to {@code limit} messages before one, newest first. */
    List<TranscriptEntry> before(ConversationId conversation, MessageId id, int limit);

    /** Up to {@code limit} messages after one, oldest first. */
    List<TranscriptEntry> after(ConversationId conversation, MessageId id, int limit);

    Optional<TranscriptEntry> find(MessageId id);

    /** The run that added the conversation's last message. */
    Optional<RunId> lastRunIn(ConversationId conversation);

    /** Copies the messages up to and including one into an empty conversation. */
    void copy(ConversationId from, MessageId through, ConversationId to);

    void withholdImages(MessageId id);

    Optional<Message.Reply> lastReplyOf(RunRecord run);
}
