package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.FileVersion;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Takes files into one snapshot: reads those that may have changed, and keeps those that fit. */
final class Intake {
    /** Opening a file costs about as much as reading this many bytes. */
    private static final int OPENING = 4096;

    private final Blobs blobs;
    private final Limits limits;
    private final Quota quota;
    private final boolean first;
    private final long start = Stat.now();
    private long effort;
    private long wanted;

    /** The first snapshot has no change to report, so it does not read what it cannot keep. */
    Intake(Blobs blobs, Limits limits, Quota quota, boolean first) {
        this.blobs = blobs;
        this.limits = limits;
        this.quota = quota;
        this.first = first;
    }

    /** Roughly the bytes that were read. */
    long effort() {
        return effort;
    }

    /** The bytes of the files that only lacked room. */
    long wanted() {
        return wanted;
    }

    boolean isSettled(Stat stat) {
        return stat.settlesAt() <= start;
    }

    Entry take(Site site, String name, Path file, Stat stat, Entry before) throws InterruptedException {
        boolean worthRetrying =
                before.gap() == Gap.UNREADABLE || (before.gap() != Gap.NONE && gapFor(stat.size()) == Gap.NONE);
        Entry entry = before.isStill(stat) && !worthRetrying
                ? before
                : afresh(site.folder(), name, file, stat, site.isGenerated(name, stat, before));
        if (entry.gap() == Gap.OVER_QUOTA && quota.admits(stat.size(), 0)) {
            wanted += stat.size();
        }
        return entry;
    }

    private Entry afresh(Folder folder, String name, Path file, Stat stat, boolean generated)
            throws InterruptedException {
        Gap gap = gapFor(stat.size());
        if (gap != Gap.NONE && (first || stat.size() > limits.hashedBytes())) {
            stat.awaitSettling();
            return new Entry(name, stat, true, "", Blobs.NONE, generated, gap);
        }
        try {
            FileVersion read = read(folder, file, stat, gap == Gap.NONE);
            long object = blobs.find(read.sha256());
            boolean settled = isSettled(stat) && read.size() == stat.size();
            return new Entry(
                    name,
                    stat.withSize(read.size()),
                    settled,
                    read.sha256(),
                    object,
                    generated,
                    object == Blobs.NONE ? gap : Gap.NONE);
        } catch (NoSuchFileException e) {
            return Entry.absent(name);
        } catch (IOException e) {
            return new Entry(name, stat, isSettled(stat), "", Blobs.NONE, generated, Gap.UNREADABLE);
        }
    }

    /** A file of several chunks is read twice if it is new, so that nothing is written if it is not. */
    private FileVersion read(Folder folder, Path file, Stat stat, boolean keep) throws IOException {
        effort += OPENING + stat.size();
        try (var content = new Hashing(folder.read(file), stat)) {
            byte[] firstChunk = content.drain();
            var version = new FileVersion(content.sha256(), content.size(), stat.mode());
            if (!keep || blobs.find(version.sha256()) != Blobs.NONE) {
                return version;
            }
            if (firstChunk.length == version.size()) {
                blobs.put(version.sha256(), firstChunk);
                return version;
            }
        }
        try (var content = new Hashing(folder.read(file), stat)) {
            return new FileVersion(blobs.put(content), content.size(), stat.mode());
        }
    }

    private Gap gapFor(long size) {
        if (size > limits.keptBytes()) {
            return Gap.TOO_LARGE;
        }
        return quota.admits(size, blobs.used()) ? Gap.NONE : Gap.OVER_QUOTA;
    }
}
