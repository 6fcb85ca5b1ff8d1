package dev.deskproof.persistence.snapshots;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.Snapshots.Restored;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies one list of changes to a workspace. */
final class Restoration {
    private final PathPolicy policy;
    private final Path top;
    private final Blobs blobs;
    private final PastFolders past;
    private final List<FileChange> changes;
    private final Set<Path> written = new HashSet<>();
    /** Each folder above a deleted file, with one such file. Deeper folders come first. */
    private final SortedMap<Path, Path> thinned = new TreeMap<>(Comparator.reverseOrder());

    private final long largestExpendable;

    Restoration(PathPolicy policy, Archive archive, Limits limits, List<FileChange> changes) {
        this.policy = policy;
        this.top = policy.writableFolder();
        this.blobs = new Blobs(archive);
        this.past = new PastFolders(policy.places().workspace(), blobs, new Catalog(archive));
        this.changes = changes;
        // A file that is not kept may be the only copy of one that was moved there and cannot be put back.
        this.largestExpendable =
                changes.stream().allMatch(change -> blobs.hold(change.after())) ? limits.keptBytes() : 0;
    }

    /** Deletions come first, since a file may be in the way of a folder, or a folder's files in the way of a file. */
    SortedMap<String, Restored> run() {
        Map<Boolean, List<FileChange>> deletes =
                changes.stream().collect(Collectors.partitioningBy(change -> change.after() == null));
        List<FileChange> writes = requireNonNull(deletes.get(false));
        writes.forEach(change -> writable(change).ifPresent(written::add));
        var results = new TreeMap<String, Restored>();
        for (FileChange change : Stream.concat(requireNonNull(deletes.get(true)).stream(), writes.stream())
                .toList()) {
            results.put(
                    change.path(),
                    writable(change).map(file -> restore(file, change)).orElse(Restored.UNWRITABLE));
        }
        thinned.forEach(this::removeIfEmptied);
        return results;
    }

    private Optional<Path> writable(FileChange change) {
        Path workspace = policy.places().workspace();
        return Names.resolve(workspace, change.path())
                .filter(file -> file.startsWith(top) && !file.equals(top) && policy.accessTo(file) == Access.WRITE)
                .filter(file ->
                        Stream.of(Cover.pathOf(workspace, file).split("/", -1)).noneMatch(Names::isRepository));
    }

    private Restored restore(Path file, FileChange change) {
        try (var route = new Route(top, file)) {
            Stat seen = route.stat();
            FileVersion now = route.version(seen);
            if (Objects.equals(now, change.after())) {
                return Restored.ALREADY;
            }
            if (!Objects.equals(now, change.before()) || (now == null && seen.exists() && !seen.isFolder())) {
                return Restored.CHANGED_SINCE;
            }
            if (!blobs.hold(change.after()) || (now != null && now.size() > largestExpendable && !blobs.hold(now))) {
                return Restored.NOT_KEPT;
            }
            return replace(new Placing(route), file, seen, change.after()) ? Restored.DONE : Restored.CHANGED_SINCE;
        } catch (NotDirectoryException e) {
            boolean swappedAlready =
                    change.after() == null && foldersAbove(file).anyMatch(written::contains);
            return swappedAlready ? Restored.ALREADY : Restored.UNWRITABLE;
        } catch (IOException | InvalidPathException e) {
            if (Disk.isFull(file, e)) {
                throw new DiskFullException(file, e);
            }
            return Restored.UNWRITABLE;
        }
    }

    private boolean replace(Placing placing, Path file, Stat seen, @Nullable FileVersion wanted) throws IOException {
        if (wanted == null) {
            boolean deleted = placing.delete(seen);
            foldersAbove(file).forEach(folder -> thinned.putIfAbsent(folder, file));
            return deleted;
        }
        placing.makeFolders(folder -> past.modeOf(folder, file, wanted));
        try (InputStream content = blobs.open(wanted)) {
            return placing.put(wanted, content, seen);
        }
    }

    private void removeIfEmptied(Path folder, Path deleted) {
        try (var route = new Route(top, folder)) {
            boolean empty;
            try (Folder inside = route.folder().child(route.name())) {
                empty = inside.names(0).isPresent();
            }
            if (empty && past.modeOf(folder, deleted, null) == 0) {
                route.folder().deleteEmptyFolder(route.name());
            }
        } catch (IOException ignored) {
            // It has become a file or been filled again, or may not be removed. No file depends on it.
        }
    }

    private Stream<Path> foldersAbove(Path file) {
        return IntStream.range(1, file.getNameCount() - top.getNameCount())
                .mapToObj(depth -> top.resolve(file.subpath(top.getNameCount(), top.getNameCount() + depth)));
    }
}
