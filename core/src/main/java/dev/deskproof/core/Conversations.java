package dev.deskproof.core;

import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.util.LinkedHashMap;
import java.util.List;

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
            List<TranscriptEntry> results = tx.transcripts().of(entry.conversation()).stream()
                    .filter(later -> later.id().value() > reply.value())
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
     * Starts a run in a new conversation that has everything before a message of the user's, and then this text in its
     * place. The run keeps the original's limits, images and caller values.
     *
     * @throws ProblemException if the message is not the user's
     */
    public Run resend(MessageId message, String text) {
        TranscriptEntry entry = desk.store().read(tx -> entry(tx, message));
        if (!(entry.message() instanceof Message.User)) {
            throw new ProblemException("Message " + message + " is not the user's.", "Edit one of your own messages.");
        }
        Task.checked(text);
        ConversationId branch =
                desk.store().transact(tx -> branch(tx, entry.conversation(), new MessageId(message.value() - 1)));
        Task task = Task.continuing(branch, text);
        for (Image image : entry.message().images()) {
            task = task.attach(image);
        }
        return new Run(desk, new Starting(desk, task).start(new Run(desk, entry.run()).record()));
    }

    private static TranscriptEntry entry(Transaction tx, MessageId id) {
        return tx.transcripts()
                .find(id)
                .orElseThrow(() ->
                        new ProblemException("There is no message " + id + ".", "Show the run to find its number."));
    }

    /** The branch may lack notices that the original got later, so it is briefed afresh at its first run. */
    private static ConversationId branch(Transaction tx, ConversationId from, MessageId through) {
        Conversation original = tx.conversations().find(from).orElseThrow();
        var seen = new LinkedHashMap<>(original.briefing());
        seen.replaceAll((key, text) -> original.system().contains(text) ? text : "");
        var branch = new Conversation(
                ConversationId.fresh(), original.workspace(), original.system(), original.tools(), seen);
        tx.conversations().add(branch);
        tx.transcripts().copy(from, through, branch.id());
        return branch.id();
    }
}
