package dev.deskproof.core.undo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.artifact.Restoring;
import dev.deskproof.core.artifact.Span;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.gate.Gate;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.Snapshots;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.text.Texts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * One undo or redo. It is an effect of the run's, and snapshots first, so that whatever it overwrites can be had back.
 * The caller owns the run.
 *
 * @param force whether to overwrite files that were changed since, or that the run shares with another
 */
public record Undoing(Spans spans, RunRecord run, boolean redo, boolean force, String by) {
    private static final int MOST_NAMED = 30;

    /** Undoes those of the changes that stand, or redoes those that are undone. */
    public Restoring perform(List<NetChange> changes, List<Omission> notCovered) throws InterruptedException {
        Store store = spans.store();
        Snapshot before = spans.take();
        var left = new TreeMap<String, Restoring.Reason>();
        var wanted = new ArrayList<FileChange>();
        for (NetChange net : changes) {
            FileChange reverse =
                    requireNonNullElse(net.undoing(), net.whole()).change().reversed();
            if (force) {
                wanted.add(new FileChange(net.path(), spans.look(net.path()), reverse.after(), reverse.generated()));
            } else if (!redo && net.whole().origin() == Artifact.Origin.SHARED) {
                left.put(net.path(), Restoring.Reason.SHARED);
            } else if (!redo && net.whole().origin() == Artifact.Origin.MOVED_IN) {
                left.put(net.path(), Restoring.Reason.ONLY_COPY);
            } else {
                wanted.add(reverse);
            }
        }
        if (!force && !redo) {
            keepHalfMoved(changes, wanted, left);
        }
        Effect effect = store.transact(tx -> start(tx, wanted.size(), before));
        Map<String, Snapshots.Restored> outcomes = store.snapshots().apply(spans.paths(), wanted);
        var restored = new ArrayList<FileChange>();
        for (FileChange change : wanted) {
            switch (requireNonNull(outcomes.get(change.path()))) {
                case DONE, ALREADY -> restored.add(change);
                case CHANGED_SINCE -> left.put(change.path(), Restoring.Reason.CHANGED_SINCE);
                case NOT_KEPT -> left.put(change.path(), Restoring.Reason.NOT_KEPT);
                case UNWRITABLE -> left.put(change.path(), Restoring.Reason.UNWRITABLE);
            }
        }
        Snapshot after = spans.take();
        store.change(tx -> finish(tx, effect, restored, left.size(), after));
        List<String> unsure = changes.stream()
                .filter(net -> !redo
                        && net.whole().origin() != Artifact.Origin.TOOL
                        && !net.change().generated()
                        && !left.containsKey(net.path()))
                .map(NetChange::path)
                .toList();
        return new Restoring(restored, unsure, left, notCovered);
    }

    /** A file that was moved stays at its new place if it cannot go back to its old one. */
    private void keepHalfMoved(List<NetChange> changes, List<FileChange> wanted, Map<String, Restoring.Reason> left) {
        Set<FileVersion> toDelete = wanted.stream()
                .filter(change -> change.after() == null)
                .map(change -> requireNonNull(change.before()))
                .filter(version -> version.size() > 0)
                .collect(Collectors.toSet());
        Set<FileVersion> stranded = changes.stream()
                .map(NetChange::change)
                .filter(change -> change.before() != null && toDelete.contains(change.before()))
                .filter(change -> left.containsKey(change.path())
                        || !Arrays.asList(change.before(), change.after()).contains(spans.look(change.path())))
                .map(change -> requireNonNull(change.before()))
                .collect(Collectors.toSet());
        wanted.stream()
                .filter(change -> change.after() == null && stranded.contains(change.before()))
                .forEach(change -> left.put(change.path(), Restoring.Reason.ONLY_COPY));
        wanted.removeIf(change -> left.containsKey(change.path()));
    }

    private Effect start(Transaction tx, int files, Snapshot before) {
        RunChange change = RunChange.load(tx, spans.clock().instant(), run.id());
        Effect started = Gate.startForUser(
                change,
                Effect.errand(change.nextEffectId(), redo ? "redo" : "undo", Json.object("force", force)),
                Action.of(Texts.count(files, "file"), Risk.CONTAINED, Action.Reach.WORKSPACE),
                by);
        tx.artifacts()
                .begin(new Span(
                        started.id(), run.workspace(), change.finish().lastEntry(), Instant.now(), before, null));
        return started;
    }

    private void finish(Transaction tx, Effect effect, List<FileChange> restored, int left, Snapshot after) {
        RunChange change = RunChange.load(tx, spans.clock().instant(), run.id());
        restored.forEach(file -> tx.artifacts()
                .add(
                        run.workspace(),
                        new Artifact(
                                run.id(), change.now(), file, redo ? Artifact.Origin.REDO : Artifact.Origin.UNDO, by)));
        tx.artifacts().spansOf(run.id()).stream()
                .filter(span -> span.first().equals(effect.id()))
                .forEach(span -> tx.artifacts().end(span.endedAt(after)));
        change.settle(effect.in(Effect.State.SUCCEEDED), restored.size() + " restored, " + left + " left alone.");
        if (!restored.isEmpty()) {
            tx.inbox()
                    .tell(
                            run.home(),
                            (redo ? Say.REDONE : Say.UNDONE)
                                    .notice(Texts.first(
                                            restored.stream()
                                                    .map(FileChange::path)
                                                    .toList(),
                                            MOST_NAMED)));
        }
    }
}
