package dev.deskproof.core;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.conversation.Briefed;
import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.proof.Checking;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.receipt.Verification;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.settings.ResolvedSettings;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Bench;
import dev.deskproof.core.stretch.Calls;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.RunScope;
import dev.deskproof.core.stretch.Tracking;
import dev.deskproof.core.stretch.Workers;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.toolbox.AllowHostTool;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Repeats a receipt. Its checks are the errands of a run with no model, so they pass the gate and enter the history. */
record Verifying(Desk desk, Path workspace, Profile profile) {
    Verification verify(Receipt receipt, Consumer<? super CheckResult> onResult) {
        Equipment equipment = desk.equipment();
        ConversationId conversation = ConversationId.fresh();
        PathPolicy paths =
                equipment.surroundings(conversation, workspace, profile).paths();
        SortedMap<String, String> hashes = receipt.hashes();
        var differing = new TreeMap<String, Verification.Difference>();
        hashes.forEach((path, hash) -> {
            String found = desk.store()
                    .snapshots()
                    .look(paths, path)
                    .map(FileVersion::sha256)
                    .orElse("");
            if (!found.equals(hash)) {
                differing.put(
                        path,
                        found.isEmpty()
                                ? Verification.Difference.MISSING
                                : hash.isEmpty() ? Verification.Difference.PRESENT : Verification.Difference.CHANGED);
            }
        });
        return new Verification(
                hashes.size(),
                differing,
                receipt.checks().isEmpty()
                        ? List.of()
                        : check(receipt.checks(), conversation, paths.places(), onResult));
    }

    private List<CheckResult> check(
            List<Check> checks, ConversationId conversation, Places places, Consumer<? super CheckResult> onResult) {
        Equipment equipment = desk.equipment();
        RunChange.Snapshot start = desk.store().transact(tx -> record(tx, conversation));
        ResolvedSettings settings = equipment.settingsIn(workspace);
        try (LiveFeed.Writer live = desk.store().live().writer(start.run().id());
                var scope = new RunScope()) {
            var progress = new Progress(equipment, start, new Workers(), live, () -> {});
            var bench = new Bench(equipment, start.run(), places, scope, equipment.masker(), Model.USUAL_WINDOW);
            var checking = new Checking(
                    equipment,
                    progress,
                    new Calls(
                            equipment.toolbox(),
                            progress,
                            bench,
                            new Tracking(equipment, progress, bench, settings.snapshotQuota())),
                    bench,
                    settings.checkTimeout());
            var results = new ArrayList<CheckResult>();
            for (Check check : checks) {
                CheckResult result = checking.run(Criterion.ofBot(check), CheckResult.Occasion.AGAIN, Stage.COPY)
                        .orElseGet(() -> unasked(check, progress));
                progress.change(change -> change.journal(new RunEvent.CheckRan(result)));
                onResult.accept(result);
                results.add(result);
            }
            return results;
        }
    }

    /** It is stored as finished, so that no crash leaves it for anyone to take up. */
    private RunChange.Snapshot record(Transaction tx, ConversationId conversation) {
        tx.conversations()
                .add(new Conversation(
                        conversation, conversation, workspace, "", List.of(), new Briefed(Map.of(), Set.of())));
        var assignment = new Assignment(workspace, "Verify a receipt", null, Map.of(), null, "", List.of());
        return RunChange.create(
                        tx,
                        new RunRecord(
                                RunId.fresh(),
                                conversation,
                                desk.now(),
                                assignment,
                                profile,
                                Standing.of(RunState.FINISHED, desk.now(), null),
                                Plan.EMPTY,
                                null,
                                null))
                .finish();
    }

    /** Nobody is asked on a receipt's behalf: a check that needs leave has not run. */
    private static CheckResult unasked(Check check, Progress progress) {
        String needs = progress.open().stream()
                .map(effect -> effect.tool().equals(AllowHostTool.NAME)
                        ? "It needs the host " + effect.arguments().get("host").text() + ", which must be allowed."
                        : effect.action() == null
                                ? ""
                                : "It needs leave, which a rule can give. "
                                        + effect.action().why())
                .collect(joining(" "));
        String why = needs.isBlank() ? String.valueOf(progress.run().standing().reason()) : needs.strip();
        progress.change(Recovery::finish);
        return new CheckResult(check, CheckResult.Occasion.AGAIN, CheckResult.Status.ERROR, why, Duration.ZERO);
    }
}
