package dev.deskproof.tools.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * A file's bytes, whatever their encoding.
 *
 * @param raw one character for each byte, so that the methods of {@link String} work on them and lose nothing
 */
record Content(String raw) {
    static final int LIMIT_MB = 16;
    static final int LIMIT = LIMIT_MB << 20;
    static final Content EMPTY = new Content("");

    static Content of(byte[] bytes) {
        return new Content(new String(bytes, ISO_8859_1));
    }

    static Content of(String text) {
        return of(text.getBytes(UTF_8));
    }

    byte[] bytes() {
        return raw.getBytes(ISO_8859_1);
    }

    String text() {
        return new String(bytes(), UTF_8);
    }

    int size() {
        return raw.length();
    }

    /** How often a piece of ASCII text occurs before an index. */
    int count(String piece, int end) {
        int count = 0;
        for (int at = raw.indexOf(piece); at >= 0 && at < end; at = raw.indexOf(piece, at + piece.length())) {
            count++;
        }
        return count;
    }

    /** The number, from 1, of the line that holds an index. */
    int lineAt(int index) {
        return count("\n", index) + 1;
    }

    /** How many bytes at the start are the same in both. */
    int sharedStart(Content other) {
        int most = Math.min(size(), other.size());
        int shared = 0;
        while (shared < most && raw.charAt(shared) == other.raw.charAt(shared)) {
            shared++;
        }
        return shared;
    }

    /** How many bytes at the end are the same in both, leaving aside the first {@code start}. */
    int sharedEnd(Content other, int start) {
        int most = Math.min(size(), other.size()) - start;
        int shared = 0;
        while (shared < most && raw.charAt(size() - 1 - shared) == other.raw.charAt(other.size() - 1 - shared)) {
            shared++;
        }
        return shared;
    }
}
