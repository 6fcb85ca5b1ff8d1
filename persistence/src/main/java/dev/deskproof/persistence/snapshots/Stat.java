package dev.deskproof.persistence.snapshots;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Set;

/**
 * What the file system says of a name, without following a link. Times are nanoseconds since 1970.
 *
 * @param changed the ctime, which no program can set, or else the time of the last write
 */
record Stat(int mode, long size, long modified, long changed, long inode) {
    static final int FILE = 0100000;
    static final int FOLDER = 0040000;
    static final int LINK = 0120000;
    static final Stat ABSENT = unknown(0);

    private static final int TYPE = 0170000;
    private static final int SPECIAL = 0010000;
    private static final long SECOND = 1_000_000_000;
    private static final long FINE_TICK = SECOND / 20;
    private static final long COARSE_TICK = 2 * SECOND + FINE_TICK;
    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

    static Stat of(Path path) throws IOException {
        try {
            return UNIX ? unix(path) : basic(path);
        } catch (NoSuchFileException e) {
            return ABSENT;
        }
    }

    static Stat unknown(int mode) {
        return new Stat(mode, 0, 0, 0, 0);
    }

    private static Stat unix(Path path) throws IOException {
        Map<String, Object> found =
                Files.readAttributes(path, "unix:mode,size,lastModifiedTime,ctime,ino", NOFOLLOW_LINKS);
        int mode = (Integer) requireNonNull(found.get("mode"));
        return new Stat(
                (mode & TYPE) == LINK ? LINK | 0777 : mode,
                (Long) requireNonNull(found.get("size")),
                ((FileTime) requireNonNull(found.get("lastModifiedTime"))).to(NANOSECONDS),
                ((FileTime) requireNonNull(found.get("ctime"))).to(NANOSECONDS),
                (Long) requireNonNull(found.get("ino")));
    }

    private static Stat basic(Path path) throws IOException {
        var found = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
        int mode = found.isSymbolicLink()
                ? LINK | 0777
                : found.isOther() ? SPECIAL : found.isDirectory() ? FOLDER | 0755 : FILE | 0644;
        long modified = found.lastModifiedTime().to(NANOSECONDS);
        return new Stat(
                mode, found.size(), modified, modified, found.creationTime().to(NANOSECONDS));
    }

    /** Whether a file was born before a moment, has no other name, and is none of some files that are known. */
    static boolean isOlderThan(Path path, Instant moment, Set<Long> knownInodes) {
        try {
            Instant born = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS)
                    .creationTime()
                    .toInstant();
            return born.plusNanos(FINE_TICK).isBefore(moment)
                    && !knownInodes.contains(of(path).inode())
                    && !(UNIX && (Integer) Files.getAttribute(path, "unix:nlink", NOFOLLOW_LINKS) > 1);
        } catch (IOException gone) {
            return false;
        }
    }

    static long now() {
        return System.currentTimeMillis() * (SECOND / 1000);
    }

    boolean exists() {
        return mode != 0;
    }

    boolean isFolder() {
        return (mode & TYPE) == FOLDER;
    }

    boolean isFile() {
        return (mode & TYPE) == FILE;
    }

    boolean isLink() {
        return (mode & TYPE) == LINK;
    }

    boolean hasContent() {
        return isFile() || isLink();
    }

    /** A write in the same tick of the file system's clock would leave all of this as it is. Later ones cannot. */
    long settlesAt() {
        return changed + (changed % SECOND == 0 ? COARSE_TICK : FINE_TICK);
    }

    /** Waits for that tick to pass, unless it lies in the future. */
    void awaitSettling() throws InterruptedException {
        long wait = settlesAt() - now();
        if (wait <= COARSE_TICK) {
            NANOSECONDS.sleep(wait);
        }
    }

    /** Spelt out, since a record's own {@code equals} takes longer to link than a small snapshot to take. */
    boolean matches(Stat other) {
        return changed == other.changed
                && modified == other.modified
                && inode == other.inode
                && size == other.size
                && mode == other.mode;
    }

    Stat withSize(long actual) {
        return new Stat(mode, actual, modified, changed, inode);
    }
}
