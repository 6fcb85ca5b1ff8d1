package dev.deskproof.core;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.loop.Equipment;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.output.Capture;
import dev.deskproof.core.output.Images;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Briefing;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.tool.Surroundings;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a task into a stored run. All that needs I/O is gathered first; one transaction then stores the lot. */
final class Starting {
    private final Desk desk;
    private final Equipment equipment;
    private final Task task;
    private final RunId id = RunId.fresh();

    Starting(Desk desk, Task task) {
        this.desk = desk;
        this.equipment = desk.equipment();
        this.task = task;
    }

    /**
     * Starts the run.
     *
     * @param like the run whose limits and caller it takes over; by default, the last of its conversation
     */
    RunId start(@Nullable RunRecord like) {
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
        Model model = equipment.modelIn(workspace);
        RunRecord run = newRun(conversationId, workspace, model, like == null ? last : like);

        Surroundings surroundings = equipment.surroundings(conversationId, workspace, run.profile());
        List<ToolSpec> declared = existing == null ? equipment.toolbox().declared() : existing.tools();
        Briefing briefing = brief(surroundings, run.profile(), declared, new Masker(model.secrets()));
        List<Message> opening = opening(run, surroundings, model);
        boolean lastIsOwned = last != null && desk.store().locks().isClaimed(last.id());

        RunLocks.Claim claim = desk.store().locks().claim(id).orElseThrow();
        RunId stored = null;
        try {
            stored = desk.store()
                    .transact(tx -> withSameKey(tx).orElseGet(() -> {
                        if (existing == null) {
                            tx.conversations()
                                    .add(new Conversation(
                                            conversationId,
                                            workspace,
                                            briefing.systemPrompt(),
                                            declared,
                                            briefing.sections()));
                        } else {
                            tx.runs()
                                    .latestIn(conversationId)
                                    .ifPresent(before -> supersede(
                                            tx,
                                            before,
                                            last == null
                                                    || lastIsOwned
                                                    || !before.id().equals(last.id())));
                        }
                        RunChange change = RunChange.create(tx, run);
                        if (existing != null) {
                            change.deliverSteering();
                            briefing.changesSince(existing.briefing()).ifPresent(change::say);
                            tx.conversations().rebrief(existing.briefedWith(briefing.sections()));
                        }
                        opening.forEach(change::say);
                        return id;
                    }));
        } finally {
            if (!id.equals(stored)) {
                claim.close();
            }
        }
        if (last != null) {
            desk.dispatcher().reconsider(last.id());
        }
        if (stored.equals(id)) {
            desk.dispatcher().own(id, claim);
        }
        return stored;
    }

    private Optional<RunId> withSameKey(Transaction tx) {
        return task.key().flatMap(tx.runs()::findByKey).map(earlier -> {
            if (!earlier.assignment().task().equals(task.text())) {
                throw new ProblemException(
                        "This idempotency key already started run " + earlier.id() + ", with another task.",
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
        Optional<Path> given = existing == null ? task.folder() : Optional.of(existing.workspace());
        return given.map(folders::workspaceAt).orElseGet(() -> folders.createWorkFolder(conversation));
    }

    private RunRecord newRun(ConversationId conversation, Path workspace, Model model, @Nullable RunRecord like) {
        Profile inherited = like == null
                ? Profile.of(task.mode()
                        .orElseGet(() -> equipment.settingsIn(workspace).mode()))
                : like.profile();
        Profile profile = inherited
                .withMode(task.mode().orElse(inherited.mode()))
                .plusRoots(task.roots().stream()
                        .map(desk.store().folders()::resolve)
                        .toList())
                .plusHosts(task.hosts());
        var caller = new HashMap<>(like == null ? Map.of() : like.assignment().caller());
        caller.putAll(task.caller());
        var assignment = new Assignment(
                workspace,
                task.text(),
                task.key().orElse(null),
                caller,
                task.resultType().map(desk.store().json()::schemaOf).orElse(null),
                model.endpoint(),
                equipment.toolbox().names());
        Instant now = desk.now();
        return new RunRecord(
                id, conversation, now, assignment, profile, Standing.of(RunState.QUEUED, now, null), Plan.EMPTY);
    }

    private Briefing brief(Surroundings surroundings, Profile profile, List<ToolSpec> declared, Masker masker) {
        var contributed = new LinkedHashMap<String, String>();
        equipment.toolbox().toolkits().forEach(toolkit -> contributed.putAll(toolkit.brief(surroundings)));
        contributed.replaceAll((key, text) -> masker.mask(text));
        return Briefing.of(
                surroundings.paths(),
                profile,
                LocalDate.now(equipment.clock()),
                equipment.toolbox().groupsBeside(declared),
                contributed);
    }

    private List<Message> opening(RunRecord run, Surroundings surroundings, Model model) {
        var messages = new ArrayList<Message>();
        messages.add(new Message.User(
                task.text(),
                task.images().stream().map(image -> Images.fit(image)).toList()));
        for (Task.Attachment attachment : task.attachments()) {
            Path file = surroundings.paths().places().output().resolve(id + "-attachment-" + messages.size() + ".txt");
            // At about four bytes a token, the attachments take at most a quarter of the window.
            int limit = model.contextWindow() / task.attachments().size();
            var capture = new Capture(
                    limit, new Masker(model.secrets()), desk.store().folders()::createOutput, file, unwatched -> {});
            messages.add(Say.ATTACHMENT.notice(attachment.name(), capture.finish(attachment.content())));
        }
        Json schema = run.assignment().resultSchema();
        if (schema != null) {
            messages.add(Say.RESULT_WANTED.notice(desk.store().json().write(schema)));
        }
        return messages;
    }

    private void supersede(Transaction tx, RunRecord before, boolean mayBeOwned) {
        if (before.state().isUnderWay() && mayBeOwned) {
            throw new ProblemException(
                    "Run " + before.id() + " is still working in this conversation.",
                    "Steer it, queue the message, or stop it first.");
        }
        if (before.state() != RunState.FINISHED) {
            Recovery.abandon(RunChange.load(tx, desk.now(), before.id()));
        }
    }
}
