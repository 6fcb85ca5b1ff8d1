package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A command's output with marks in it that say when it ended, and how. The end of the stream cannot say so, because a
 * process left in the background keeps it open.
 */
final class MarkedOutput {
    /** What a mark says has ended. */
    enum Kind {
        SHELL,
        DETACHED
    }

    record Mark(Kind kind, int status) {}

    /** A mark is a byte that UTF-8 never uses, this secret, a digit for its kind and three for the exit status. */
    record Marks(String secret) {
        static Marks random() {
            ThreadLocalRandom random = ThreadLocalRandom.current();
            return new Marks("m" + Long.toHexString(random.nextLong()) + Long.toHexString(random.nextLong()));
        }

        /** A format for bash's printf, which takes the status. It does not itself contain the mark. */
        String format(Kind kind) {
            return "\\377" + secret + (kind == Kind.SHELL ? '0' : '1') + "%03d";
        }
    }

    static final int FIRST_BYTE = 0xff;

    private static final int DIGITS = 4;

    private final InputStream in;
    private final byte[] prefix;
    private final byte[] buffer = new byte[16 * 1024];
    private int start;
    private int end;

    MarkedOutput(InputStream in, Marks marks) {
        this.in = in;
        this.prefix = ((char) FIRST_BYTE + marks.secret()).getBytes(ISO_8859_1);
    }

    /** Copies output as it arrives, up to the next mark. Empty if the stream ends first. */
    Optional<Mark> copyToMark(OutputStream out) throws IOException {
        while (true) {
            int candidate = nextCandidate();
            pass(out, candidate);
            if (end - start >= prefix.length + DIGITS) {
                String digits = new String(buffer, start + prefix.length, DIGITS, ISO_8859_1);
                start += prefix.length + DIGITS;
                Kind kind = digits.charAt(0) == '0' ? Kind.SHELL : Kind.DETACHED;
                return Optional.of(new Mark(kind, Integer.parseInt(digits.substring(1))));
            }
            System.arraycopy(buffer, start, buffer, 0, end - start);
            end -= start;
            start = 0;
            int count = in.read(buffer, end, buffer.length - end);
            if (count < 0) {
                pass(out, end);
                return Optional.empty();
            }
            end += count;
        }
    }

    private void pass(OutputStream out, int until) throws IOException {
        if (until > start) {
            out.write(buffer, start, until - start);
            start = until;
        }
    }

    /** Where a mark, or as much of one as has arrived, begins; otherwise the end. */
    private int nextCandidate() {
        for (int at = start; at < end; at++) {
            if (buffer[at] == (byte) FIRST_BYTE) {
                int length = Math.min(prefix.length, end - at);
                if (Arrays.equals(buffer, at, at + length, prefix, 0, length)) {
                    return at;
                }
            }
        }
        return end;
    }
}
