package dev.deskproof.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Goes through the lines of a stream in bounded memory, however long they are. */
final class Lines {
    private final InputStream stream;
    private final byte[] buffer = new byte[32 << 10];

    private int position;
    private int end;
    private long consumed;
    private long begun;
    private boolean insideLine;

    Lines(InputStream stream) {
        this.stream = stream;
    }

    boolean hasNext() throws IOException {
        if (position == end) {
            position = 0;
            end = Math.max(0, stream.read(buffer));
        }
        return position < end;
    }

    /** The next line without its ending; or, if it is longer than {@code most} bytes, a start of it that is too. */
    String next(int most) throws IOException {
        var line = new ByteArrayOutputStream();
        do {
            int start = position;
            advance();
            line.write(buffer, start, position - start);
        } while (insideLine && line.size() <= most && hasNext());
        String text = line.toString(UTF_8);
        return insideLine ? text : text.substring(0, text.length() - (text.endsWith("\r\n") ? 2 : 1));
    }

    /** Moves past the line with this number, or by about this many bytes, and returns the number of lines met so far. */
    long skip(long lastLine, long mostBytes) throws IOException {
        long start = consumed;
        while ((begun < lastLine || insideLine) && consumed - start < mostBytes && hasNext()) {
            advance();
        }
        return begun;
    }

    /** Moves to the end of the line or of the buffer. */
    private void advance() {
        if (!insideLine) {
            begun++;
        }
        int at = position;
        while (at < end && buffer[at] != '\n') {
            at++;
        }
        insideLine = at == end;
        int next = insideLine ? end : at + 1;
        consumed += next - position;
        position = next;
    }
}
