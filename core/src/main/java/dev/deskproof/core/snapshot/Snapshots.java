package dev.deskproof.core.snapshot;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.workspace.PathPolicy;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Keeps and restores the files that runs may write. Thread-safe, and shared by all processes. It follows no link, reads
 * and writes only what the path policy makes writable, and puts nothing of its own in a workspace or its repository.
 * Paths are relative to the workspace, with forward slashes, and lists are sorted by path.
 *
 * <p>A method that is given a snapshot or version which the quota has since removed throws {@link ProblemException}.
 */
public interface Snapshots {
    /** How one file's restoring ended. */
    enum Restored {
        DONE,
        /** It was as wanted already. */
        ALREADY,
        /** It is in neither state, so it was left alone. */
        CHANGED_SINCE,
        /**
         * The wanted content was never kept, or no longer is; or the present content is not kept and may be the only
         * copy of something.
         */
        NOT_KEPT,
        /** Permissions, the path policy, or a link or folder in the way kept it from being written. */
        UNWRITABLE
    }

    /**
     * Records the files as they are, durably. A file that cannot be kept is an omission, never a failure. One that was
     * covered before stays covered, and does not become generated, whatever ignore rules have appeared since. A read-only
     * policy covers what its writable twin would. An unchanged workspace gives the same id again.
     *
     * @param quota the most bytes to keep for this workspace; the oldest snapshots make room
     * @param inUse asked only when room is needed: snapshots that must stay
     * @throws InterruptedException promptly, if the thread is interrupted
     */
    Snapshot take(PathPolicy paths, long quota, Supplier<Set<SnapshotId>> inUse) throws InterruptedException;

    /**
     * The files that differ, those too large to keep included. A file that merely left or entered the snapshots' cover is
     * never reported as deleted or added. One that could no longer be read, or whose folder could not, is reported as
     * changed, with an empty hash.
     */
    List<FileChange> changes(Path workspace, SnapshotId from, SnapshotId to);

    /**
     * Of the files that were added between two snapshots, those that were not made then but moved in from a place that
     * the first did not cover, so that they may be the only copy.
     *
     * @param since when the first was taken, on the machine's own clock
     */
    Set<String> movedIn(Path workspace, SnapshotId from, SnapshotId to, Instant since);

    /** The files in a snapshot whose paths are wanted, generated ones left out. */
    SortedMap<String, FileVersion> files(Path workspace, SnapshotId snapshot, Predicate<String> wanted);

    /** A version's bytes; for a link, its target. The caller closes the stream. */
    InputStream open(Path workspace, FileVersion version);

    /** A change as a unified diff in git's form, or as one line if it is binary, very large or not kept. */
    String diff(Path workspace, FileChange change);

    /** What a file holds now, read afresh; empty if there is none that the policy lets a run read. Nothing is stored. */
    Optional<FileVersion> look(PathPolicy paths, String path);

    /**
     * Puts each file that is in its {@code before} state into its {@code after} state, atomically for each file. Folders
     * are made as needed, and those that this empties are removed unless a snapshot shows them without the file.
     *
     * @return how it ended, by path
     */
    SortedMap<String, Restored> apply(PathPolicy paths, List<FileChange> changes);
}
