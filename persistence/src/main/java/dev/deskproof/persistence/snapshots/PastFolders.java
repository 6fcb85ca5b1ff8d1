package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.persistence.snapshots.Catalog.Item;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes name only files. This finds what their folders were like when a file was last as it is now wanted. */
final class PastFolders {
    private static final int SNAPSHOTS_SEARCHED = 50;

    private final Path workspace;
    private final Blobs blobs;
    private final List<Item> snapshots;

    PastFolders(Path workspace, Blobs blobs, Catalog catalog) {
        this.workspace = workspace;
        this.blobs = blobs;
        this.snapshots = catalog.newest(SNAPSHOTS_SEARCHED);
    }

    /** The mode that a folder above a file had then; 0 if there was no such folder, or no snapshot says. */
    int modeOf(Path folder, Path file, @Nullable FileVersion wanted) {
        for (Item snapshot : snapshots) {
            Path top = workspace.resolve(snapshot.top().name());
            if (folder.startsWith(top)) {
                Entry then = blobs.below(snapshot.top(), names(top, folder));
                if (Objects.equals(blobs.below(then, names(folder, file)).version(), wanted)) {
                    return then.stat().isFolder() ? then.stat().mode() : 0;
                }
            }
        }
        return 0;
    }

    private static List<String> names(Path from, Path to) {
        return IntStream.range(from.getNameCount(), to.getNameCount())
                .mapToObj(i -> Names.text(to.getName(i)))
                .toList();
    }
}
