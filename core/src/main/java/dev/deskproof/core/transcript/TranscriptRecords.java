package dev.deskproof.core.transcript;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Usage;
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

    Optional<TranscriptEntry> find(MessageId id);

    /** The run that added the conversation's last message. */
    Optional<RunId> lastRunIn(ConversationId conversation);

    /** Copies the messages up to and including one into an empty conversation. */
    void copy(ConversationId from, MessageId through, ConversationId to);

    void withholdImages(MessageId id);

    Optional<Message.Reply> lastReplyOf(RunRecord run);

    Usage usageOf(RunRecord run);
}
