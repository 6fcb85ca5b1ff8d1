package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.tools.files.Binary;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.io.Reader;
import java.util.function.Predicate;

/** A file's text in pieces: with no byte order mark, with LF for CRLF, and with a line break after the last line. */
final class Text implements Closeable {
    private static final int PIECE = 32 << 10;

    private final Reader reader;
    private final boolean binary;
    private final char[] buffer = new char[PIECE];
    private boolean begun;
    private boolean heldReturn;
    private boolean insideLine;

    Text(InputStream bytes) throws IOException {
        var stream = new BufferedInputStream(bytes, Binary.HEAD);
        stream.mark(Binary.HEAD);
        binary = Binary.begins(stream.readNBytes(Binary.HEAD));
        stream.reset();
        reader = new InputStreamReader(stream, UTF_8);
    }

    boolean isBinary() {
        return binary;
    }

    /** The next piece, which is empty only at the end. It ends on a whole character. */
    String next() throws IOException {
        for (int length = reader.read(buffer); length >= 0; length = reader.read(buffer)) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            int start = !begun && buffer[0] == '\uFEFF' ? 1 : 0;
            begun = true;
            String piece = (heldReturn ? "\r" : "") + new String(buffer, start, length - start);
            heldReturn = piece.endsWith("\r");
            piece = piece.substring(0, piece.length() - (heldReturn ? 1 : 0)).replace("\r\n", "\n");
            if (!piece.isEmpty()) {
                insideLine = !piece.endsWith("\n");
                return piece;
            }
        }
        boolean unfinished = insideLine || heldReturn;
        insideLine = false;
        heldReturn = false;
        return unfinished ? "\n" : "";
    }

    /** At least so many characters, or else all that is left. */
    String next(int least) throws IOException {
        var text = new StringBuilder();
        for (String piece = next(); !piece.isEmpty(); piece = text.length() < least ? next() : "") {
            text.append(piece);
        }
        return text.toString();
    }

    /** Tries windows that together hold the text, each starting with the end of the one before. */
    boolean anyWindow(int overlap, Predicate<String> test) throws IOException {
        String kept = "";
        for (String piece = next(overlap); !piece.isEmpty(); piece = next(overlap)) {
            String window = kept + piece;
            if (test.test(window)) {
                return true;
            }
            kept = window.substring(Math.max(0, window.length() - overlap));
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
