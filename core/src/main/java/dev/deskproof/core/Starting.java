package dev.deskproof.core;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.conversation.Briefed;
import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.orders.Orders;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Briefing;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.transcript.MessageId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a task into a stored run. All that needs I/O is gathered first; one transaction then stores the lot. */
final class Starting {
    private final Desk desk;
    private final Equipment equipment;
    private final Task task;
    private final Optional<Path> folder;
    private final RunId id = RunId.fresh();

    Starting(Desk desk, Task task) {
        this.desk = desk;
        this.equipment = desk.equipment();
        this.task = task;
        this.folder = task.folder().map(desk.store().folders()::workspaceAt);
    }

    RunId start() {
        Optional<RunId> earlier =
                task.key().isEmpty() ? Optional.empty() : desk.store().read(this::withSameKey);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        Conversation existing =
                task.conversation().map(new Conversations(desk)::get).orElse(null);
        RunRecord last = existing == null
                ? null
                : desk.store().read(tx -> lastRunIn(tx, existing.id())).orElse(null);
        ConversationId conversationId = existing == null ? ConversationId.fresh() : existing.id();
        Path workspace = workspace(existing, conversationId);
        Optional<Task.Order> order = task.order();
        Model model = equipment.modelIn(
                workspace,
                order.filter(given -> given.post().role() == Post.Role.REVIEWER).isPresent());
        var drafting = new Drafting(desk, task);
        RunRecord run = drafting.draft(
                id,
                conversationId,
                workspace,
                model,
                order.map(Task.Order::starter)
                        .or(() -> task.original().map(Task.Original::run))
                        .orElse(last));
        drafting.requireFeasible(run, last);

        Surroundings surroundings =
                equipment.surroundings(existing == null ? conversationId : existing.origin(), workspace, run.profile());
        List<ToolSpec> declared = existing == null ? equipment.toolbox().declared() : existing.tools();
        var opening = new Opening(equipment, surroundings, model);
        Briefing briefing = opening.briefing(run.profile(), declared);
        List<Message> messages = opening.messages(task, run);

        RunId stored = storeAndOwn(tx -> {
            RunRecord before =
                    existing == null ? null : tx.runs().latestIn(conversationId).orElse(null);
            RunChange change = existing == null
                    ? beginConversation(tx, run, briefing, declared)
                    : continueConversation(tx, run, briefing);
            open(change, messages, before);
        });
        if (last != null) {
            desk.store()
                    .read(tx -> tx.runs().withThoseBelow(last))
                    .forEach(superseded -> desk.dispatcher().reconsider(superseded.id()));
        }
        return stored;
    }

    /** Says the first messages, then what the run is held to. */
    private void open(RunChange change, List<Message> messages, @Nullable RunRecord before) {
        Folders folders = desk.store().folders();
        List<MessageId> said = messages.stream().map(change::say).toList();
        var enlisting = new Enlisting(change, folders);
        task.order()
                .ifPresentOrElse(
                        order -> enlisting.forProgram(order.starter()),
                        () -> enlisting.forUser(task, said.getFirst(), before));
        String orders = new Orders(change.tx(), change.run(), folders).text()
                + (task.order().isPresent() && before != null ? "\n" + Say.CARRY_ON.with() : "");
        if (!orders.isEmpty()) {
            change.say(Say.ORDERS.notice(orders.strip()));
        }
    }

    /** The run is claimed before it exists, so nobody can take it for one that crashed. */
    private RunId storeAndOwn(Consumer<Transaction> store) {
        RunLocks.Claim claim = desk.store().locks().claim(id).orElseThrow();
        RunId stored = null;
        try {
            stored = desk.store()
                    .transact(tx -> withSameKey(tx).orElseGet(() -> {
                        store.accept(tx);
                        return id;
                    }));
            return stored;
        } finally {
            if (id.equals(stored)) {
                desk.dispatcher().own(id, claim);
            } else {
                claim.close();
            }
        }
    }

    private static RunChange beginConversation(
            Transaction tx, RunRecord run, Briefing briefing, List<ToolSpec> declared) {
        var briefed = new Briefed(briefing.sections(), Set.of());
        tx.conversations()
                .add(new Conversation(
                        run.conversation(),
                        run.conversation(),
                        run.assignment().workspace(),
                        briefing.systemPrompt(),
                        declared,
                        briefed));
        return RunChange.create(tx, run);
    }

    private RunChange continueConversation(Transaction tx, RunRecord run, Briefing briefing) {
        tx.runs().latestIn(run.conversation()).ifPresent(before -> supersede(tx, before));
        Conversation conversation = tx.conversations().find(run.conversation()).orElseThrow();
        tx.conversations().rebrief(conversation.briefedWith(briefing.sections()));
        RunChange change = RunChange.create(tx, run);
        change.deliverSteering();
        briefing.changesSince(conversation.briefed()).ifPresent(change::say);
        return change;
    }

    private Optional<RunId> withSameKey(Transaction tx) {
        return task.key().flatMap(tx.runs()::findByKey).map(earlier -> {
            Assignment asked = earlier.assignment();
            boolean same = asked.task().equals(task.text())
                    && asked.caller().entrySet().containsAll(task.caller().entrySet())
                    && task.conversation()
                            .map(earlier.conversation()::equals)
                            .orElse(asked.caller().equals(task.caller()))
                    && folder.map(asked.workspace()::equals).orElse(true);
            if (!same) {
                throw new ProblemException(
                        "This idempotency key already started run " + earlier.id()
                                + ", with another task, folder or caller.",
                        "Use a new key for a new task.");
            }
            return earlier.id();
        });
    }

    private static Optional<RunRecord> lastRunIn(Transaction tx, ConversationId conversation) {
        return tx.transcripts().lastRunIn(conversation).map(tx.runs()::get);
    }

    private Path workspace(@Nullable Conversation existing, ConversationId conversation) {
        Folders folders = desk.store().folders();
        Optional<Path> given = existing == null ? folder : Optional.of(folders.workspaceAt(existing.workspace()));
        return given.orElseGet(() -> folders.createWorkFolder(conversation));
    }

    private void supersede(Transaction tx, RunRecord before) {
        if (before.state().isUnderWay() && desk.store().locks().isClaimed(before.id())) {
            throw new ProblemException(
                    "Run " + before.id() + " is still working in this conversation.",
                    "Steer it, queue the message, or stop it first.");
        }
        for (RunRecord run : tx.runs().withThoseBelow(before)) {
            if (desk.isAtWork(run)) {
                throw new ProblemException("Run " + run.id() + " is still ending its step.", "Try again in a moment.");
            }
            if (run.state() != RunState.FINISHED) {
                Recovery.abandon(
                        RunChange.load(tx, desk.now(), run.id()),
                        "A newer message took this run's place.",
                        "a new message");
            } else {
                RunChange.load(tx, desk.now(), run.id()).liftOwnHold();
            }
        }
    }
}
