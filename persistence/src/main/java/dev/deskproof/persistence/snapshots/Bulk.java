package dev.deskproof.persistence.snapshots;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Weighs a generated folder, and stops as soon as it proves too large to cover. */
final class Bulk {
    private final Limits limits;
    private int entries;
    private long bytes;

    private Bulk(Limits limits) {
        this.limits = limits;
    }

    static boolean isLarge(Folder parent, Path name, Limits limits) {
        return new Bulk(limits).overflows(parent, name, 0);
    }

    private boolean overflows(Folder parent, Path folderName, int depth) {
        try (Folder folder = parent.child(folderName)) {
            Optional<Map<String, Path>> names = folder.names(limits.generatedEntries() - entries);
            if (names.isEmpty() || depth > Limits.DEPTH) {
                return true;
            }
            entries += names.get().size();
            for (Path name : names.get().values()) {
                Stat stat = folder.stat(name);
                bytes += stat.isFile() && stat.size() <= limits.keptBytes() ? stat.size() : 0;
                if (bytes > limits.generatedBytes()
                        || (stat.isFolder()
                                && !Names.isRepository(name.toString())
                                && overflows(folder, name, depth + 1))) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            // The scan will find and disclose what cannot be read.
            return false;
        }
    }
}
