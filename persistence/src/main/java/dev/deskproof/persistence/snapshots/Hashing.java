package dev.deskproof.persistence.snapshots;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** Reads a file piece by piece and hashes it. It ends at the size that was seen, however the file grows meanwhile. */
final class Hashing implements Closeable {
    private static final int LONGEST_TARGET = 16_384;

    private final InputStream source;
    private final long limit;
    private final MessageDigest digest;
    private long size;

    Hashing(InputStream source, Stat seen) {
        this.source = source;
        this.limit = seen.isLink() ? LONGEST_TARGET : seen.size();
        try {
            this.digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The next chunk; empty at the end. */
    byte[] next() throws IOException {
        byte[] piece = new byte[(int) Math.min(Blobs.CHUNK, limit - size)];
        int length = source.readNBytes(piece, 0, piece.length);
        digest.update(piece, 0, length);
        size += length;
        return length == piece.length ? piece : Arrays.copyOf(piece, length);
    }

    /** Reads to the end, and returns the first chunk. */
    byte[] drain() throws IOException {
        byte[] first = next();
        byte[] piece = first;
        while (piece.length == Blobs.CHUNK) {
            piece = next();
        }
        return first;
    }

    long size() {
        return size;
    }

    /** Of all that was read. It can be asked once. */
    String sha256() {
        return HexFormat.of().formatHex(digest.digest());
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
