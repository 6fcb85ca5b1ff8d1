package dev.deskproof.core.inbox;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Message;
import java.util.List;

/** Stored queued messages. They belong to a conversation, so they outlast a run that is abandoned. */
public interface InboxRecords {
    QueuedMessage add(
            ConversationId conversation, String text, QueuedMessage.Delivery delivery, QueuedMessage.Kind kind);

    /** Adds news that the model reads at its next step, whenever that is. */
    default void tell(ConversationId conversation, Message.Notice notice) {
        add(conversation, notice.text(), QueuedMessage.Delivery.NEXT_STEP, QueuedMessage.Kind.NOTICE);
    }

    /** Those neither delivered nor taken back, oldest first. */
    List<QueuedMessage> waiting(ConversationId conversation);

    /** Takes a message out of the waiting ones. Its text stays stored. */
    void close(QueuedMessage.Id id);
}
