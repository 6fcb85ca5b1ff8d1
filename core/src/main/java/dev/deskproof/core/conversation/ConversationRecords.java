package dev.deskproof.core.conversation;

import java.util.Optional;

/** Stored conversations. */
public interface ConversationRecords {
    void add(Conversation conversation);

    /** Stores a new briefing; nothing else about a conversation changes. */
    void rebrief(Conversation conversation);

    Optional<Conversation> find(ConversationId id);
}
