package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The contents and listings in an archive, in chunks. Equal content is stored once. */
final class Blobs {
    static final long NONE = 0;
    static final int CHUNK = 1 << 20;

    private static final int SWEPT_AT_ONCE = 10_000;

    private final Archive archive;
    private long used = -1;

    Blobs(Archive archive) {
        this.archive = archive;
    }

    /** The bytes of all objects. */
    long used() {
        if (used < 0) {
            used = archive.number("SELECT sum(size) FROM object");
        }
        return used;
    }

    long find(String sha256) {
        return archive.number("SELECT id FROM object WHERE sha256 = ?", sha256);
    }

    /** Whether a file could be put into this state; no file at all needs nothing. */
    boolean hold(@Nullable FileVersion version) {
        return version == null || find(version.sha256()) != NONE;
    }

    long sizeOf(long object) {
        return archive.number("SELECT size FROM object WHERE id = ?", object);
    }

    /** An empty hash makes an object that only its id leads to. */
    long put(String sha256, byte[] bytes) {
        long object = create(sha256, bytes.length);
        for (int from = 0; from < bytes.length; from += CHUNK) {
            append(object, from, Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + CHUNK)));
        }
        return object;
    }

    /** Stores all that is left to read, and returns its hash. */
    String put(Hashing content) throws IOException {
        long object = create("", 0);
        try {
            for (byte[] piece = content.next(); piece.length > 0; piece = content.next()) {
                append(object, content.size() - piece.length, piece);
            }
        } catch (IOException e) {
            delete(object);
            throw e;
        }
        String sha256 = content.sha256();
        if (find(sha256) == NONE) {
            used = used() + content.size();
            archive.update("UPDATE object SET sha256 = ?, size = ? WHERE id = ?", sha256, content.size(), object);
        } else {
            delete(object);
        }
        return sha256;
    }

    /** The entries of a folder by name; none for anything else. */
    Map<String, Entry> listing(Entry folder) {
        if (!folder.stat().isFolder() || folder.object() == NONE) {
            return Map.of();
        }
        List<byte[]> chunks = archive.rows(
                "SELECT bytes FROM chunk WHERE object = ? ORDER BY position", row -> row.getBytes(1), folder.object());
        if (chunks.isEmpty()) {
            throw archive.damaged(null);
        }
        if (chunks.size() == 1) {
            return Listings.decode(chunks.getFirst());
        }
        var whole = new ByteArrayOutputStream(chunks.size() * chunks.getFirst().length);
        chunks.forEach(whole::writeBytes);
        return Listings.decode(whole.toByteArray());
    }

    /** The entry at a path below a folder. */
    Entry below(Entry folder, Iterable<String> names) {
        Entry found = folder;
        for (String name : names) {
            found = listing(found).getOrDefault(name, Entry.absent(name));
        }
        return found;
    }

    /** Fetches each chunk when it is reached. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
    InputStream open(FileVersion version) {
        long object = find(version.sha256());
        if (object == NONE) {
            throw notKept();
        }
        long size = sizeOf(object);
        return new SequenceInputStream(new Enumeration<InputStream>() {
            private long position;

            @Override
            public boolean hasMoreElements() {
                return position < size;
            }

            @Override
            public InputStream nextElement() {
                List<byte[]> chunk = archive.rows(
                        "SELECT bytes FROM chunk WHERE object = ? AND position = ?",
                        row -> row.getBytes(1),
                        object,
                        position);
                if (chunk.isEmpty()) {
                    throw notKept();
                }
                position += chunk.getFirst().length;
                return new ByteArrayInputStream(chunk.getFirst());
            }
        });
    }

    private static ProblemException notKept() {
        return new ProblemException(
                "That version of the file is not kept: it was too large or unreadable, or made room for newer snapshots.",
                "Take it from version control or a backup.");
    }

    void retainOnly(BitSet needed) {
        List<Long> batch = List.of(NONE);
        while (!batch.isEmpty()) {
            batch = archive.rows(
                    "SELECT id FROM object WHERE id > ? ORDER BY id LIMIT ?",
                    row -> row.getLong(1),
                    batch.getLast(),
                    SWEPT_AT_ONCE);
            batch.stream()
                    .filter(object -> !needed.get(Math.toIntExact(object)))
                    .forEach(this::delete);
        }
        used = -1;
    }

    private long create(String sha256, long size) {
        used = used() + size;
        archive.update("INSERT INTO object (sha256, size) VALUES (nullif(?, ''), ?)", sha256, size);
        return archive.number("SELECT last_insert_rowid()");
    }

    private void append(long object, long position, byte[] bytes) {
        archive.update("INSERT INTO chunk VALUES (?, ?, ?)", object, position, bytes);
    }

    private void delete(long object) {
        archive.update("DELETE FROM chunk WHERE object = ?", object);
        archive.update("DELETE FROM object WHERE id = ?", object);
    }
}
