package dev.deskproof.core.conversation;

import dev.deskproof.core.text.ShortIds;

/** Names a conversation. */
public record ConversationId(String value) {
    public static ConversationId fresh() {
        return new ConversationId(ShortIds.next('c'));
    }

    @Override
    public String toString() {
        return value;
    }
}
