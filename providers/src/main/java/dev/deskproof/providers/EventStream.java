package dev.deskproof.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads the data of server-sent events. Both protocols repeat an event's name in its data, so names are skipped. */
final class EventStream {
    static final int LARGEST_EVENT = 16 << 20;

    private final InputStream source;
    private final byte[] buffer = new byte[8192];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream(512);
    private final StringBuilder stray = new StringBuilder();
    private int position;
    private int limit;
    private boolean afterReturn;
    private boolean started;

    EventStream(InputStream source) {
        this.source = source;
    }

    /** The next event's data, or null at the end. It never waits for more than that event. */
    @Nullable
    String next() throws IOException {
        var data = new StringBuilder();
        for (String text = readLine(); text != null; text = readLine()) {
            if (text.startsWith("data:")) {
                data.append(data.isEmpty() ? "" : "\n").append(text, text.startsWith("data: ") ? 6 : 5, text.length());
                requireBounded(data.length());
            } else if (!text.isEmpty()) {
                keepIfStray(text);
            } else if (!data.isEmpty()) {
                break;
            }
        }
        return data.isEmpty() ? null : data.toString();
    }

    /** The start of whatever was no part of an event: a web page, perhaps, or an error as bare JSON. */
    String strayText() {
        return stray.toString();
    }

    private void keepIfStray(String text) {
        if (!text.startsWith(":")
                && !text.startsWith("event:")
                && !text.startsWith("id:")
                && !text.startsWith("retry:")) {
            stray.append(text).append('\n').setLength(Math.min(stray.length(), ServerError.MOST_BYTES));
        }
    }

    private @Nullable String readLine() throws IOException {
        line.reset();
        while (position < limit || fill()) {
            if (afterReturn && buffer[position] == '\n') {
                position++;
            }
            afterReturn = false;
            int start = position;
            while (position < limit && buffer[position] != '\n' && buffer[position] != '\r') {
                position++;
            }
            requireBounded(line.size() + position - start);
            line.write(buffer, start, position - start);
            if (position < limit) {
                afterReturn = buffer[position++] == '\r';
                return decodeLine();
            }
        }
        return line.size() == 0 ? null : decodeLine();
    }

    private String decodeLine() {
        String text = line.toString(UTF_8);
        boolean marked = !started && text.startsWith("\uFEFF");
        started = true;
        return marked ? text.substring(1) : text;
    }

    private boolean fill() throws IOException {
        position = 0;
        limit = source.read(buffer);
        return limit > 0;
    }

    private static void requireBounded(int size) {
        if (size > LARGEST_EVENT) {
            throw ReplyDraft.tooLarge((LARGEST_EVENT >> 20) + " MB for one event");
        }
    }
}
