package dev.deskproof.core.undo;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.artifact.Span;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.workspace.PathPolicy;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes one workspace's snapshots, and turns what differs between a span's two into its run's artifacts. */
public record Spans(Store store, Clock clock, PathPolicy paths, long quota) {
    private static final int MOST_IN_AN_EVENT = 20;

    /** Another run's span at the same time, and the files that changed while both lasted. */
    private record Rival(RunId run, Footprint footprint, Predicate<String> changedMeanwhile) {}

    public Snapshot take() throws InterruptedException {
        return store.snapshots().take(paths, quota, () -> store.read(this::inUse));
    }

    public Optional<Span> openOf(RunId run) {
        return store.read(tx -> tx.artifacts().spansOf(run)).stream()
                .filter(span -> span.to() == null)
                .findFirst();
    }

    /** Ends a span that its run left open, as a crash does. It then takes in all that has changed up to now. */
    public void endOpen(RunId run) throws InterruptedException {
        Optional<Span> open = openOf(run);
        if (open.isPresent()) {
            end(open.get(), take(), new Trails(false));
        }
    }

    /** What a file holds now; {@code null} if there is none. */
    public @Nullable FileVersion look(String path) {
        return store.snapshots().look(paths, path).orElse(null);
    }

    public void end(Span span, Snapshot last, Trails trails) {
        List<Artifact> artifacts = span.from().id().equals(last.id()) ? List.of() : attribute(span, last.id(), trails);
        store.change(tx -> {
            if (tx.artifacts().end(span.endedAt(last))) {
                artifacts.forEach(artifact -> tx.artifacts().add(span.workspace(), artifact));
                List<FileChange> shown = artifacts.stream()
                        .map(Artifact::change)
                        .filter(change -> !change.generated())
                        .toList();
                if (!shown.isEmpty()) {
                    tx.journal()
                            .appendFor(
                                    clock.instant(),
                                    tx.runs().get(span.run()),
                                    new RunEvent.FilesChanged(
                                            shown.size(), shown.subList(0, Math.min(shown.size(), MOST_IN_AN_EVENT))));
                }
            }
        });
    }

    private List<Artifact> attribute(Span span, SnapshotId last, Trails trails) {
        Footprint own = store.read(tx -> Footprint.of(tx, span));
        List<Rival> rivals = store.read(tx -> tx.artifacts().lastingSince(span.began())).stream()
                .filter(other -> overlaps(span, other))
                .map(other -> rival(span, last, other))
                .toList();
        List<FileChange> changes =
                store.snapshots().changes(span.workspace(), span.from().id(), last);
        Set<String> movedIn = own.unnamed() && changes.stream().anyMatch(change -> change.before() == null)
                ? store.snapshots().movedIn(span.workspace(), span.from().id(), last, span.since())
                : Set.of();
        return changes.stream()
                .flatMap(change -> attribute(span, change, own, rivals).stream())
                .map(artifact -> {
                    if (movedIn.contains(artifact.path())) {
                        return artifact.with(Artifact.Origin.MOVED_IN);
                    }
                    boolean notOnlyTheTool =
                            artifact.origin() == Artifact.Origin.TOOL && trails.showOthers(artifact.change());
                    return notOnlyTheTool
                            ? artifact.with(own.unnamed() ? Artifact.Origin.COMMAND : Artifact.Origin.SHARED)
                            : artifact;
                })
                .toList();
    }

    /** A call that names a file weighs more than a command that merely could have written it. */
    private Optional<Artifact> attribute(Span span, FileChange change, Footprint own, List<Rival> rivals) {
        Path file = fileOf(span, change.path());
        List<Rival> suspects = rivals.stream()
                .filter(rival -> rival.changedMeanwhile().test(change.path())
                        && rival.footprint().mayHaveChanged(file))
                .toList();
        Optional<Rival> naming =
                suspects.stream().filter(rival -> rival.footprint().names(file)).findFirst();
        Effect call = own.named().get(file);
        if (!own.mayHaveChanged(file) || (call == null && naming.isPresent())) {
            return Optional.empty();
        }
        Optional<Rival> sharer = call == null ? suspects.stream().findFirst() : naming;
        return Optional.of(
                sharer.isPresent()
                        ? new Artifact(
                                span.run(),
                                clock.instant(),
                                change,
                                Artifact.Origin.SHARED,
                                sharer.get().run().value())
                        : call == null
                                ? new Artifact(span.run(), clock.instant(), change, Artifact.Origin.COMMAND, "")
                                : new Artifact(
                                        span.run(),
                                        clock.instant(),
                                        change,
                                        Artifact.Origin.TOOL,
                                        call.tool() + " " + call.id()));
    }

    /** A name that this system cannot spell is one that no call can have named. */
    private static Path fileOf(Span span, String path) {
        try {
            return span.workspace().resolve(path);
        } catch (InvalidPathException e) {
            return span.workspace();
        }
    }

    /** A span that a crash left open changes nothing more, and will itself be found to overlap this one. */
    private boolean overlaps(Span span, Span other) {
        return !other.run().equals(span.run())
                && (other.workspace().startsWith(span.workspace())
                        || span.workspace().startsWith(other.workspace()))
                && (other.to() != null || store.locks().isClaimed(other.run()));
    }

    private Rival rival(Span span, SnapshotId last, Span other) {
        Footprint footprint = store.read(tx -> Footprint.of(tx, other));
        if (!other.workspace().equals(span.workspace())) {
            return new Rival(other.run(), footprint, path -> fileOf(span, path).startsWith(other.workspace()));
        }
        Span later = other.began() > span.began() ? other : span;
        try {
            Set<String> changed = store
                    .snapshots()
                    .changes(span.workspace(), later.from().id(), requireNonNullElse(other.to(), last))
                    .stream()
                    .map(FileChange::path)
                    .collect(Collectors.toSet());
            return new Rival(other.run(), footprint, changed::contains);
        } catch (ProblemException pruned) {
            return new Rival(other.run(), footprint, path -> true);
        }
    }

    private Set<SnapshotId> inUse(Transaction tx) {
        var ids = new HashSet<SnapshotId>();
        tx.artifacts().lastingSince(Long.MAX_VALUE).stream()
                .filter(span -> span.workspace().equals(paths.places().workspace()))
                .forEach(span -> ids.add(span.from().id()));
        for (JobRecord job : tx.jobs().open()) {
            if (job.workspace().equals(paths.places().workspace())) {
                for (Ticket ticket : tx.tickets().boardOf(job.id()).tickets()) {
                    if (ticket.isOpen()) {
                        Optional.ofNullable(ticket.base()).ifPresent(ids::add);
                        tx.tickets()
                                .lastHandOver(ticket.id())
                                .ifPresent(last -> ids.add(last.snapshot().id()));
                    }
                }
            }
        }
        return ids;
    }
}
