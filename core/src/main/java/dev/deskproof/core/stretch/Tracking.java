package dev.deskproof.core.stretch;

import dev.deskproof.core.artifact.Span;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.core.undo.Spans;
import dev.deskproof.core.undo.Trails;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Snapshots the workspace around a run's changes, so that they can be shown and undone. */
public final class Tracking {
    private final Progress progress;
    private final Bench bench;
    private final Spans spans;
    private Trails trails = new Trails(false);
    private @Nullable Span open;
    private @Nullable Snapshot justTaken;

    public Tracking(Equipment equipment, Progress progress, Bench bench, long quota) {
        this.progress = progress;
        this.bench = bench;
        this.spans = new Spans(equipment.store(), equipment.clock(), bench.paths(), quota);
        this.open = progress.lastEffect() == 0
                ? null
                : spans.openOf(progress.run().id()).orElse(null);
    }

    /** Ends the sandbox and the span, and gives the files as they then are. Empty if a stop came first. */
    public Optional<Snapshot> settle() {
        bench.clear();
        Optional<Snapshot> snapshot = snapshot();
        snapshot.ifPresent(this::endAt);
        justTaken = snapshot.orElse(null);
        return snapshot;
    }

    /** The files as they are now. Empty if a stop came first. */
    public Optional<Snapshot> snapshot() {
        return progress.chore(spans::take);
    }

    /** Time is about to pass, so the hand-over's snapshot can no longer begin the next span, as it does for checks. */
    public void letTimePass() {
        justTaken = null;
    }

    public boolean isOpen() {
        return open != null;
    }

    /** Ends the span, if there is one, since others may change files from now on. False if a stop came first. */
    public boolean end() {
        if (open != null) {
            snapshot().ifPresent(this::endAt);
        }
        return open == null;
    }

    /** Like {@link #end}, for a run that has come to rest with no background command at work. If this fails, the span is ended when it is next needed. */
    public void endAtRest() {
        if (open != null) {
            if (progress.run().state().hasEnded()) {
                bench.clear();
            }
            if (bench.lingers()) {
                return;
            }
            progress.workers().reset();
            Callable<Boolean> ending = () -> {
                endAt(spans.take());
                return true;
            };
            progress.workers().run(List.of(ending));
        }
    }

    /** If a stop cuts this off, the workers stay cancelled, and so the effect does not begin. */
    void begin(EffectId first) {
        if (open != null || bench.paths().isReadOnly()) {
            return;
        }
        Snapshot known = justTaken;
        justTaken = null;
        Callable<Snapshot> taking = known == null ? spans::take : () -> known;
        switch (progress.workers().run(List.of(taking)).getFirst()) {
            case Workers.Attempt.Returned<Snapshot>(var from) -> {
                var span = new Span(first, progress.run().workspace(), progress.lastEntry(), Instant.now(), from, null);
                progress.change(change -> change.tx().artifacts().begin(span));
                open = span;
                trails = new Trails(true);
            }
            case Workers.Attempt.Threw<Snapshot>(ProblemException failure) -> throw failure;
            case Workers.Attempt.Threw<Snapshot>(var failure) ->
                throw new ProblemException(
                        new Problem(
                                "No snapshot could be taken: " + failure + ".", "Check the data folder, then resume."),
                        failure);
            case Workers.Attempt.CutOff<Snapshot> cutOff -> {}
        }
    }

    /** Wraps a call that writes one file, so that what others do to that file can be told from it. */
    Callable<ToolResult> watching(String path, Callable<ToolResult> write) {
        Trails current = trails;
        return () -> {
            FileVersion before = spans.look(path);
            ToolResult result = write.call();
            current.add(path, before, spans.look(path));
            return result;
        };
    }

    private void endAt(Snapshot last) {
        if (open != null) {
            spans.end(open, last, trails);
            open = null;
        }
    }
}
