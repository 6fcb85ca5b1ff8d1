package dev.deskproof.persistence.snapshots;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.snapshot.Snapshots;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Snapshots in a folder. Each call opens the workspace's archive for itself, so there is nothing to close. */
public final class SqliteSnapshots implements Snapshots {
    private final Archives archives;
    private final Limits limits;

    /** The folder is made on first use. */
    public SqliteSnapshots(Path folder) {
        this(folder, Limits.USUAL);
    }

    SqliteSnapshots(Path folder, Limits limits) {
        this.archives = new Archives(folder);
        this.limits = limits;
    }

    @Override
    public Snapshot take(PathPolicy paths, long quota, Supplier<Set<SnapshotId>> inUse) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        Path workspace = paths.places().workspace();
        var cover = new Cover(paths);
        boolean first = archives.enrol(workspace);
        Optional<Snapshot> empty = cover.ifEmpty();
        if (empty.isPresent()) {
            return empty.get();
        }
        archives.sweep();
        try (Archive archive = archives.open(workspace)) {
            return new Taking(archive, limits, new Quota(quota)).take(cover, first, inUse);
        } catch (ProblemException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw e;
        }
    }

    @Override
    public List<FileChange> changes(Path workspace, SnapshotId from, SnapshotId to) {
        var changes = new ArrayList<FileChange>();
        if (!Catalog.isEmpty(from) || !Catalog.isEmpty(to)) {
            compare(workspace, from, to, (change, inode) -> changes.add(change));
            changes.sort(Comparator.comparing(FileChange::path));
        }
        return changes;
    }

    @Override
    public Set<String> movedIn(Path workspace, SnapshotId from, SnapshotId to, Instant since) {
        var added = new ArrayList<String>();
        var covered = new HashSet<Long>();
        compare(workspace, from, to, (change, inode) -> {
            if (change.before() == null) {
                added.add(change.path());
            } else {
                covered.add(inode);
            }
        });
        return added.stream()
                .filter(path -> Names.resolve(workspace, path)
                        .filter(file -> Stat.isOlderThan(file, since, covered))
                        .isPresent())
                .collect(Collectors.toSet());
    }

    @Override
    public SortedMap<String, FileVersion> files(Path workspace, SnapshotId snapshot, Predicate<String> wanted) {
        var files = new TreeMap<String, FileVersion>();
        if (!Catalog.isEmpty(snapshot)) {
            compare(workspace, new SnapshotId(Catalog.EMPTY.id()), snapshot, (added, none) -> {
                if (!added.generated() && wanted.test(added.path())) {
                    files.put(added.path(), requireNonNull(added.after()));
                }
            });
        }
        return files;
    }

    private void compare(Path workspace, SnapshotId from, SnapshotId to, Comparison.Listener found) {
        try (Archive archive = archives.open(workspace)) {
            archive.beginReading();
            var catalog = new Catalog(archive);
            new Comparison(new Blobs(archive), found)
                    .ofTops(catalog.get(from).top(), catalog.get(to).top());
        }
    }

    @Override
    public InputStream open(Path workspace, FileVersion version) {
        Archive archive = archives.open(workspace);
        try {
            archive.beginReading();
            InputStream content = new Blobs(archive).open(version);
            // A slow reader must not hold up snapshots.
            archive.commit();
            return new FilterInputStream(content) {
                @Override
                public void close() {
                    archive.close();
                }
            };
        } catch (RuntimeException e) {
            archive.close();
            throw e;
        }
    }

    @Override
    public String diff(Path workspace, FileChange change) {
        try (Archive archive = archives.open(workspace)) {
            archive.beginReading();
            return new UnifiedDiff(new Blobs(archive)).of(change);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Optional<FileVersion> look(PathPolicy paths, String path) {
        Path workspace = paths.places().workspace();
        Optional<Path> file = Names.resolve(workspace, path)
                .filter(real -> paths.accessTo(real) == Access.READ || paths.accessTo(real) == Access.WRITE);
        if (file.isEmpty()) {
            return Optional.empty();
        }
        try (var route = new Route(workspace, file.get())) {
            return Optional.ofNullable(route.version(route.stat()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    @Override
    public SortedMap<String, Restored> apply(PathPolicy paths, List<FileChange> changes) {
        if (changes.isEmpty()) {
            return new TreeMap<>();
        }
        try (Archive archive = archives.open(paths.places().workspace())) {
            archive.beginReading();
            return new Restoration(paths, archive, limits, changes).run();
        }
    }
}
