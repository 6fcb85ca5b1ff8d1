package dev.deskproof.core.transcript;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.run.RunId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A stored message.
 *
 * @param run the run that added it, which in a fork's copied part belongs to the original conversation
 * @param imagesWithheld whether the model refused its images, so that requests carry a note instead
 * @param keeps for a compaction's summary, how many of the messages before it the model still sees; else {@code null}
 */
public record TranscriptEntry(
        MessageId id,
        ConversationId conversation,
        RunId run,
        Instant at,
        Message message,
        boolean imagesWithheld,
        @Nullable Integer keeps) {}
