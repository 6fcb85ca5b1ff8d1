package dev.deskproof.core;

import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.artifact.Restoring;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.undo.Undoing;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The files that runs changed, by their tools or their commands: what, how, and taking it back. */
public final class Artifacts {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Desk desk;

    Artifacts(Desk desk) {
        this.desk = desk;
    }

    /** What a run and those that worked for it changed, by path. For a run at work, up to its last hand-over or rest. */
    public List<NetChange> of(RunId run) throws InterruptedException {
        List<RunRecord> runs = family(run);
        for (RunRecord one : runs) {
            if (!desk.store().locks().isClaimed(one.id())) {
                desk.equipment().spansOf(one).endOpen(one.id());
            }
        }
        return NetChange.of(desk.store().read(tx -> tx.artifacts().of(ids(runs))), ids(runs));
    }

    /** What the run's snapshots left out, and undo therefore cannot bring back. Neither can it anything outside the workspace. */
    public List<Omission> notCovered(RunId run) {
        return desk.store()
                .read(tx -> tx.artifacts()
                        .omissionsOf(ids(tx.runs().withThoseBelow(tx.runs().get(run)))));
    }

    /** The earlier runs of this one's job whose changes still stand, newest first. Undoing a run leaves theirs. */
    public List<RunId> earlierInJob(RunId id) {
        return desk.store()
                .read(tx -> tx.runs().get(id).making().map(tx.runs()::making).orElse(List.of()).stream()
                        .dropWhile(run -> !run.id().equals(id))
                        .skip(1)
                        .filter(run -> {
                            Set<RunId> runs = ids(tx.runs().withThoseBelow(run));
                            return NetChange.of(tx.artifacts().of(runs), runs).stream()
                                    .anyMatch(net ->
                                            !net.isUndone() && !net.change().generated());
                        })
                        .map(RunRecord::id)
                        .toList());
    }

    /** A change in a run's workspace as a unified diff, with secrets masked. */
    public String diff(RunId run, FileChange change) {
        return desk.equipment()
                .masker()
                .mask(desk.store().snapshots().diff(record(run).workspace(), change));
    }

    /** Every change that a run, an undo or a redo has made to a file, oldest first. The path is relative to the folder. */
    public List<Artifact> versions(Path folder, String path) {
        Path workspace = desk.store().folders().resolve(folder);
        return desk.store().read(tx -> tx.artifacts().versions(workspace, relative(workspace, path)));
    }

    /**
     * The bytes of one version of a file in a run's workspace.
     *
     * @throws ProblemException if they were not kept, or no longer are
     */
    public InputStream open(RunId run, FileVersion version) {
        return desk.store().snapshots().open(record(run).workspace(), version);
    }

    /** Takes back all of a run's changes, as {@link #undo(RunId, List, boolean, String)} does without force. */
    public Restoring undo(RunId run, String by) throws InterruptedException {
        return undo(run, List.of(), false, by);
    }

    /**
     * Takes back a run's changes, first stopping it if it has not ended. Files that someone has changed since, or whose
     * change cannot be told from another's, are left alone and named. The bot is told at its next turn.
     *
     * @param paths files or folders, relative to the workspace; empty for all
     * @param force whether to restore those too; what they held is kept for {@link #redo}
     * @throws ProblemException if the run did not change one of the paths
     */
    public Restoring undo(RunId run, List<String> paths, boolean force, String by) throws InterruptedException {
        return restore(run, paths, false, force, by);
    }

    /** Takes back an undo, with the same care. */
    public Restoring redo(RunId run, List<String> paths, boolean force, String by) throws InterruptedException {
        return restore(run, paths, true, force, by);
    }

    /**
     * The changes that lie at or below some paths, or all of them if no path is given.
     *
     * @throws ProblemException if one of the paths has none
     */
    public List<NetChange> of(RunId run, List<String> paths) throws InterruptedException {
        List<NetChange> all = of(run);
        Path workspace = record(run).workspace();
        var chosen = new TreeMap<String, NetChange>();
        for (String given : paths) {
            String path = relative(workspace, given);
            List<NetChange> its = all.stream()
                    .filter(net -> path.isEmpty() || (net.path() + "/").startsWith(path + "/"))
                    .toList();
            if (its.isEmpty()) {
                throw new ProblemException(
                        "Run " + run + " did not change " + given + ".",
                        all.isEmpty()
                                ? "It changed no file."
                                : "It changed "
                                        + Texts.first(
                                                all.stream()
                                                        .map(NetChange::path)
                                                        .toList(),
                                                5) + ".");
            }
            its.forEach(net -> chosen.put(net.path(), net));
        }
        return paths.isEmpty() ? all : List.copyOf(chosen.values());
    }

    private Restoring restore(RunId id, List<String> paths, boolean redo, boolean force, String by)
            throws InterruptedException {
        RunRecord run = record(id);
        desk.store().folders().workspaceAt(run.workspace());
        if (!run.state().isUnderWay()) {
            of(id, paths);
        }
        new Holds(desk).place(new Hold.OnRun(id), Hold.Kind.STOP);
        var claims = new ArrayList<RunLocks.Claim>();
        try {
            for (RunRecord one : family(id)) {
                claims.add(claim(one.id()));
                desk.equipment().spansOf(one).endOpen(one.id());
            }
            List<NetChange> changes =
                    of(id, paths).stream().filter(net -> net.isUndone() == redo).toList();
            return changes.isEmpty()
                    ? new Restoring(List.of(), List.of(), new TreeMap<>(), notCovered(id))
                    : new Undoing(desk.equipment().spansOf(run), run, redo, force, by).perform(changes, notCovered(id));
        } finally {
            claims.forEach(RunLocks.Claim::close);
        }
    }

    /** An owner lets go of a stopped run only once its sandbox has ended. */
    private RunLocks.Claim claim(RunId run) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            Optional<RunLocks.Claim> claim = desk.store().locks().claim(run);
            if (claim.isPresent()) {
                return claim.get();
            }
            Thread.sleep(10);
        }
        throw new ProblemException(
                "Run " + run + " is still at work.", "Nothing was changed. Try again once it has stopped.");
    }

    private RunRecord record(RunId run) {
        return desk.store().read(tx -> tx.runs().get(run));
    }

    private List<RunRecord> family(RunId run) {
        return desk.store().read(tx -> tx.runs().withThoseBelow(tx.runs().get(run)));
    }

    private static Set<RunId> ids(List<RunRecord> runs) {
        return runs.stream().map(RunRecord::id).collect(Collectors.toSet());
    }

    private static String relative(Path workspace, String path) {
        return workspace
                .relativize(workspace.resolve(path).normalize())
                .toString()
                .replace(workspace.getFileSystem().getSeparator(), "/");
    }
}
