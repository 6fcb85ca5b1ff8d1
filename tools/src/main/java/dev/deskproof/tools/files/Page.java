package dev.deskproof.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;

/**
 * The numbered lines of a text that fit one result, with a note on how to go on.
 *
 * @param offset the first line, from 1
 * @param limit the most lines, or 0 for as many as fit
 * @param bytes the most that the page may take, note included
 */
record Page(long offset, long limit, int bytes) {
    private static final int ROOM_FOR_NOTE = 240;
    private static final int MOST_COUNTED = 8 << 20;

    Page {
        if (offset < 0 || limit < 0) {
            throw new ProblemException(
                    "offset and limit cannot be negative.", "Count lines from 1, or use tail for the end of a file.");
        }
        offset = Math.max(1, offset);
    }

    String of(InputStream text) throws IOException {
        var lines = new Lines(text);
        long before = lines.skip(offset - 1, Long.MAX_VALUE);
        if (!lines.hasNext()) {
            return "[There is no line " + offset + ": the last is " + before + ".]";
        }
        var page = new StringBuilder();
        int room = Math.max(bytes - ROOM_FOR_NOTE, ROOM_FOR_NOTE);
        long number = offset;
        for (; lines.hasNext() && (limit == 0 || number - offset < limit); number++) {
            String line = lines.next(room);
            String row = number + "\t" + (number == 1 && line.startsWith("\uFEFF") ? line.substring(1) : line) + "\n";
            byte[] encoded = row.getBytes(UTF_8);
            if (encoded.length > room) {
                return number == offset ? startOfLongLine(encoded, room) : page + more(number, lines);
            }
            page.append(row);
            room -= encoded.length;
        }
        return lines.hasNext() ? page + more(number, lines) : page.substring(0, page.length() - 1);
    }

    private String startOfLongLine(byte[] row, int room) {
        return new String(row, 0, room, UTF_8) + "\n[Line " + offset
                + " is too long and was cut. See more of it with sed -n " + offset
                + "p FILE | cut -b FROM-TO. Any later lines start at offset " + (offset + 1) + ".]";
    }

    private String more(long next, Lines lines) throws IOException {
        long total = lines.skip(Long.MAX_VALUE, MOST_COUNTED);
        return "[Lines " + offset + "-" + (next - 1) + " of " + (lines.hasNext() ? "over " : "") + total
                + ". Go on with offset " + next + ".]";
    }
}
