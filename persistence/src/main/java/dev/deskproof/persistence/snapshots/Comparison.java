package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import java.util.List;
import java.util.Map;

/** Finds the files that differ between two snapshots, without entering a folder whose listing they share. */
final class Comparison {
    private final Blobs blobs;
    private final Listener found;

    /** Takes a change, with the inode that the file had before it. */
    interface Listener {
        void accept(FileChange change, long formerInode);
    }

    Comparison(Blobs blobs, Listener found) {
        this.blobs = blobs;
        this.found = found;
    }

    /** If one covers the whole workspace and the other only {@code work}, only that is compared. */
    void ofTops(Entry from, Entry to) {
        String path = from.name().isEmpty() ? to.name() : from.name();
        compare(path, narrowed(from, path), narrowed(to, path));
    }

    private Entry narrowed(Entry top, String path) {
        return top.name().equals(path) ? top : blobs.below(top, List.of(path));
    }

    private void compare(String path, Entry from, Entry to) {
        if (from.gap().isNeverEntered() || to.gap().isNeverEntered()) {
            return;
        }
        FileVersion before = from.version();
        FileVersion after = to.version();
        if (before == null ? after != null : after == null || !from.isSameFileAs(to)) {
            boolean generated = (before == null || from.generated()) && (after == null || to.generated());
            found.accept(
                    new FileChange(path, before, after, generated), from.stat().inode());
        }
        if ((from.stat().isFolder() || to.stat().isFolder()) && from.object() != to.object()) {
            compareInside(path, from, to);
        }
    }

    private void compareInside(String path, Entry from, Entry to) {
        Map<String, Entry> before = blobs.listing(from);
        Map<String, Entry> after = blobs.listing(to);
        before.forEach((name, old) -> {
            if (after.containsKey(name) || isFullyKnown(to)) {
                compare(Entry.join(path, name), old, after.getOrDefault(name, Entry.absent(name)));
            }
        });
        after.forEach((name, added) -> {
            if (!before.containsKey(name) && isFullyKnown(from)) {
                compare(Entry.join(path, name), Entry.absent(name), added);
            }
        });
    }

    /** Whether a name that is missing from its listing did not exist. */
    private static boolean isFullyKnown(Entry entry) {
        return !entry.stat().isFolder() || entry.gap() == Gap.NONE;
    }
}
