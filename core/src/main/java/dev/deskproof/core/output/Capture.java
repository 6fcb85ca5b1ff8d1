package dev.deskproof.core.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.secret.Masker;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Takes one tool call's output in bounded memory. Bytes are held as Latin-1 characters, one for one, so that they can be
 * masked and cut without being decoded.
 */
public final class Capture extends OutputStream {
    /** The most bytes of one output that are kept in its file. */
    public static final int FILE_LIMIT = 16 << 20;

    private static final int LONGEST_LINE = 64 << 10;
    private static final char ESCAPE = 0x1b;
    private static final Pattern COLOUR = Pattern.compile("\\x1b\\[[0-9;]*+[mK]");
    private static final int LIVE_LIMIT = 4 << 10;
    /** Kept before the tail, so that a secret which straddles the cut is still recognised. */
    private static final int MARGIN = 16 << 10;

    /** Creates the file for a long output. */
    public interface Opener {
        OutputStream create(Path file) throws IOException;
    }

    private final ReentrantLock lock = new ReentrantLock();
    private final int limit;
    private final Masker masker;
    private final OutputFile file;
    private final StringBuilder unsettled = new StringBuilder();
    private final StringBuilder head = new StringBuilder();
    private final StringBuilder recent = new StringBuilder();
    private Consumer<String> live;
    private long size;
    private boolean streamed = true;
    private boolean finished;

    /**
     * Starts empty.
     *
     * @param limit the most bytes to give the model
     * @param file where the output goes if it is longer
     * @param live takes whole lines as they come
     */
    public Capture(int limit, Masker masker, Opener opener, Path file, Consumer<String> live) {
        this.limit = limit;
        this.masker = masker;
        this.file = new OutputFile(opener, file);
        this.live = live;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        lock.lock();
        try {
            for (int at = 0; at < length && !finished; at += LONGEST_LINE) {
                take(new String(bytes, offset + at, Math.min(LONGEST_LINE, length - at), ISO_8859_1));
            }
        } finally {
            lock.unlock();
        }
    }

    /** Adds the tool's closing text and gives what the model is to see. Later output is ignored. */
    public String finish(String closing) {
        lock.lock();
        try (file) {
            settle(unsettled.length());
            live = unseen -> {};
            streamed = size > 0;
            boolean midLine = !closing.isEmpty() && size > 0 && recent.charAt(recent.length() - 1) != '\n';
            byte[] bytes = ((midLine ? "\n" : "") + closing).getBytes(UTF_8);
            write(bytes, 0, bytes.length);
            settle(unsettled.length());
            finished = true;
            return file.isStarted() ? shortened() : decode(head.toString());
        } finally {
            lock.unlock();
        }
    }

    private void take(String bytes) {
        recent.append(bytes);
        if (recent.length() > 2 * (limit + MARGIN)) {
            recent.delete(0, recent.length() - limit - MARGIN);
        }
        if (size < FILE_LIMIT) {
            String text = unsettled.append(bytes).toString();
            int lines = Masker.settledLength(text);
            settle(text.length() - lines > LONGEST_LINE ? lastBreakIn(text) : lines);
        }
        size += bytes.length();
    }

    /** Where to cut an endless line without cutting a secret. */
    private static int lastBreakIn(String text) {
        int cut = Math.max(text.lastIndexOf(' '), text.lastIndexOf(',')) + 1;
        return cut > text.length() - MARGIN ? cut : text.length();
    }

    private void settle(int length) {
        if (length == 0) {
            return;
        }
        String masked = clean(unsettled.substring(0, length));
        unsettled.delete(0, length);
        live.accept(decode(lastLines(masked, LIVE_LIMIT)));
        if (file.isStarted()) {
            file.append(masked);
        } else if (head.append(masked).length() > limit) {
            file.append(head.toString());
        }
    }

    /** Colours cost a model tokens, and could split a secret. A tool's closing text, such as a file's, keeps them. */
    private String clean(String text) {
        return masker.mask(
                streamed && text.indexOf(ESCAPE) >= 0 ? COLOUR.matcher(text).replaceAll("") : text);
    }

    private String shortened() {
        String start = head.substring(0, limit / 3);
        start = start.lastIndexOf('\n') > limit / 6 ? start.substring(0, start.lastIndexOf('\n') + 1) : start + "\n";
        String end = lastLines(clean(recent.toString()), limit * 3 / 5);
        file.close();
        String where = !file.isWhole()
                ? ""
                : size > FILE_LIMIT
                        ? Say.OUTPUT_KEPT_IN_PART.with(FILE_LIMIT >> 20, file.path())
                        : Say.OUTPUT_KEPT.with(file.path());
        return decode(start) + Say.OUTPUT_CUT.with(size, where) + "\n" + decode(end);
    }

    private static String lastLines(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int from = text.length() - most;
        int lineStart = text.indexOf('\n', from) + 1;
        return text.substring(lineStart > 0 && lineStart - from < most / 2 ? lineStart : from);
    }

    private static String decode(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }
}
