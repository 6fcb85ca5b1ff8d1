package dev.deskproof.core;

import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.List;
import java.util.stream.Stream;

/** Reads conversations and branches them. A stored message never changes, and branching leaves files as they are. */
public final class Conversations {
    private final Desk desk;

    Conversations(Desk desk) {
        this.desk = desk;
    }

    /**
     * The conversation with this id.
     *
     * @throws ProblemException if there is none
     */
    public Conversation get(ConversationId id) {
        return desk.store()
                .read(tx -> tx.conversations().find(id))
                .orElseThrow(() -> new ProblemException(
                        "There is no conversation " + id + ".", "Show one of its runs to find its id."));
    }

    /** Its messages, oldest first. */
    public List<TranscriptEntry> transcript(ConversationId id) {
        return desk.store().read(tx -> tx.transcripts().of(id));
    }

    /**
     * A new conversation with everything up to a reply, and the results of that reply's calls. Go on in it with {@link
     * Task#continuing}.
     *
     * @throws ProblemException if the message is not a reply, or its calls have no results yet
     */
    public ConversationId fork(MessageId reply) {
        return desk.store().transact(tx -> {
            TranscriptEntry entry = entry(tx, reply);
            if (!(entry.message() instanceof Message.Reply forked)) {
                throw new ProblemException(
                        "Message " + reply + " is not a reply.", "Fork from one of the bot's replies.");
            }
            List<TranscriptEntry> results = after(tx, entry)
                    .takeWhile(later -> later.message() instanceof Message.Result)
                    .toList();
            if (results.size() < forked.calls().size()) {
                throw new ProblemException(
                        "That reply's calls have not all ended.", "Wait for them, or fork from an earlier reply.");
            }
            return branch(
                    tx,
                    entry.conversation(),
                    results.isEmpty() ? reply : results.getLast().id());
        });
    }

    /**
     * A task that resends a message of the user's with another text, in a new conversation that has everything before it.
     * It keeps the message's attachments, and its run's limits, checks, requirements, caller values and result type. {@linkplain Runs#start
     * Start} it as it is, or change it first.
     *
     * @throws ProblemException if the message is not the user's
     */
    public Task edit(MessageId message, String text) {
        Task.checked(text);
        return desk.store().transact(tx -> {
            TranscriptEntry entry = entry(tx, message);
            if (!(entry.message() instanceof Message.User)) {
                throw new ProblemException(
                        "Message " + message + " is not the user's.", "Edit one of your own messages.");
            }
            List<Message> attached = after(tx, entry)
                    .takeWhile(later -> later.message() instanceof Message.Notice
                            && !Say.ORDERS.begins(later.message())
                            && later.run().equals(entry.run())
                            && later.at().equals(entry.at()))
                    .map(TranscriptEntry::message)
                    .toList();
            ConversationId branch = branch(tx, entry.conversation(), new MessageId(message.value() - 1));
            RunRecord run = tx.runs().get(entry.run());
            return Task.continuing(branch, text)
                    .inPlaceOf(
                            new Task.Original(run, entry.message().images(), attached),
                            Demands.of(tx, run, desk.store().folders()));
        });
    }

    /**
     * Has the conversation compacted before its next model call, in whichever run that is. Nothing stored is lost.
     *
     * @param focus what the summary should keep; may be empty
     */
    public void compact(ConversationId id, String focus) {
        ConversationId existing = get(id).id();
        desk.store()
                .change(tx -> tx.inbox()
                        .add(
                                existing,
                                Tokens.clip(focus, 500),
                                QueuedMessage.Delivery.NEXT_STEP,
                                QueuedMessage.Kind.COMPACTION));
    }

    private static Stream<TranscriptEntry> after(Transaction tx, TranscriptEntry entry) {
        return tx.transcripts().of(entry.conversation()).stream()
                .filter(later -> later.id().value() > entry.id().value());
    }

    private static TranscriptEntry entry(Transaction tx, MessageId id) {
        return tx.transcripts()
                .find(id)
                .orElseThrow(() ->
                        new ProblemException("There is no message " + id + ".", "Show the run to find its number."));
    }

    private static ConversationId branch(Transaction tx, ConversationId from, MessageId through) {
        Conversation branch = tx.conversations().find(from).orElseThrow().branch();
        tx.conversations().add(branch);
        tx.transcripts().copy(from, through, branch.id());
        return branch.id();
    }
}
