package dev.deskproof.core.conversation;

import java.util.Optional;

/** Stored conversations. */
public interface ConversationRecords {
    void add(Conversation conversation);

    /** Stores a new briefing; nothing else about a conversation changes. */
    void rebrief(Conversation conversation);

    /** The number of the last message that the scribe has read; 0 if there is none. */
    long scribedThrough(ConversationId id);

    void markScribed(ConversationId id, long through);

    Optional<Conversation> find(ConversationId id);
}
