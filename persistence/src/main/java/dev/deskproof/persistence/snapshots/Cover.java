package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import dev.deskproof.core.workspace.PathPolicy.Zone;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The part of a workspace that snapshots are of: what a run may write there, or might if it were not read-only. */
final class Cover {
    private final Path folder;
    private final String path;
    private final Set<String> fences = new HashSet<>();

    Cover(PathPolicy policy) {
        PathPolicy writable = policy.isReadOnly() ? new PathPolicy(policy.places(), List.of(), false) : policy;
        Path workspace = policy.places().workspace();
        this.folder = writable.writableFolder();
        this.path = pathOf(workspace, folder);
        Path git = folder.resolve(".git");
        for (Zone zone : writable.zones()) {
            if (zone.access() != Access.WRITE
                    && zone.path().startsWith(folder)
                    && !zone.path().startsWith(git)) {
                fences.add(pathOf(workspace, zone.path()));
            }
        }
    }

    static String pathOf(Path workspace, Path file) {
        String path = "";
        for (int i = workspace.getNameCount(); i < file.getNameCount(); i++) {
            path = Entry.join(path, Names.text(file.getName(i)));
        }
        return path;
    }

    Path folder() {
        return folder;
    }

    /** The folder's path in the workspace. */
    String path() {
        return path;
    }

    boolean hasFences() {
        return !fences.isEmpty();
    }

    boolean isFenced(String entry) {
        return fences.contains(entry);
    }

    /** The snapshot, if there is nothing to keep: no folder, or nothing in it but a repository. */
    Optional<Snapshot> ifEmpty() {
        var id = new SnapshotId(Catalog.EMPTY.id());
        try (Folder top = Folder.at(folder)) {
            if (isFenced(path) || !Stat.of(folder).isFolder()) {
                return Optional.of(new Snapshot(id, List.of()));
            }
            Map<String, Path> names = top.names(1).orElse(null);
            if (names != null && names.isEmpty()) {
                return Optional.of(new Snapshot(id, List.of()));
            }
            if (names != null
                    && names.containsKey(".git")
                    && top.stat(Path.of(".git")).isFolder()) {
                var repository = new Omission(Entry.join(path, ".git/"), Omission.Reason.REPOSITORY);
                return Optional.of(new Snapshot(id, List.of(repository)));
            }
            return Optional.empty();
        } catch (IOException e) {
            // A scan discloses what cannot be read.
            return Optional.empty();
        }
    }
}
