package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.FileVersion;
import org.jspecify.annotations.Nullable;

/**
 * One name in a folder's listing. The listing of a folder with a gap has only the names that were covered before, those
 * that are gone as {@link Stat#ABSENT}, and says nothing of any other name.
 *
 * @param settled whether any later change is sure to show in the stat
 * @param sha256 empty for a folder, and for a file that was not read
 * @param object the content or listing in {@link Blobs}, or {@link Blobs#NONE}
 */
record Entry(String name, Stat stat, boolean settled, String sha256, long object, boolean generated, Gap gap) {
    static Entry bare(String name, Stat stat, Gap gap) {
        return new Entry(name, stat, false, "", Blobs.NONE, false, gap);
    }

    static Entry absent(String name) {
        return bare(name, Stat.ABSENT, Gap.NONE);
    }

    /** The path of a name in the folder that has the given path; the workspace's own is empty. */
    static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }

    @Nullable
    FileVersion version() {
        return stat.hasContent() ? new FileVersion(sha256, stat.size(), stat.mode()) : null;
    }

    boolean isStill(Stat now) {
        return settled && stat.matches(now);
    }

    /** Where a hash is missing, only an untouched file counts as the same. */
    boolean isSameFileAs(Entry other) {
        if (sha256.isEmpty() != other.sha256.isEmpty()) {
            return other.settled && isStill(other.stat);
        }
        return sha256.isEmpty()
                ? stat.matches(other.stat)
                : sha256.equals(other.sha256) && stat.mode() == other.stat.mode();
    }

    /** Whether the two agree in all but times, inodes and what lies inside a folder. */
    boolean saysTheSameAs(Entry other) {
        return gap == other.gap
                && generated == other.generated
                && stat.mode() == other.stat.mode()
                && (!stat.hasContent() || isSameFileAs(other));
    }

    boolean isStoredAs(Entry other) {
        return object == other.object && settled == other.settled && stat.matches(other.stat) && saysTheSameAs(other);
    }
}
