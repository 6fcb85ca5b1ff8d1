package dev.deskproof.core.inbox;

import dev.deskproof.core.conversation.ConversationId;
import java.util.List;

/** Stored queued messages. They belong to a conversation, so they outlast a run that is abandoned. */
public interface InboxRecords {
    QueuedMessage add(ConversationId conversation, String text, QueuedMessage.Delivery delivery);

    /** Those neither delivered nor taken back, oldest first. */
    List<QueuedMessage> waiting(ConversationId conversation);

    /** Takes a message out of the waiting ones. Its text stays stored. */
    void close(QueuedMessage.Id id);
}
