package dev.deskproof.tools.files;

import dev.deskproof.core.problem.ProblemException;

/** Copies a file from start to end, replacing stretches of it on the way. */
final class Splice {
    private final String file;
    private final boolean verbatim;
    private final int lastLineFeed;
    private final StringBuilder result;

    private int index;
    private int position;
    private int nextLineFeed = -1;

    /** Unless {@code verbatim}, positions count CRLF as one, and inserted line feeds take the endings around them. */
    Splice(String file, boolean verbatim) {
        this.file = file;
        this.verbatim = verbatim;
        this.lastLineFeed = file.lastIndexOf('\n');
        this.result = new StringBuilder(file.length());
    }

    /** Stretches must come in order. */
    void replace(int from, int to, String inserted) {
        int kept = index;
        advanceTo(from);
        result.append(file, kept, index);
        for (int i = 0; i < inserted.length(); i++) {
            char next = inserted.charAt(i);
            if (next == '\n' && !verbatim) {
                result.append(lineEndsInCrlf() ? "\r\n" : "\n");
                skipLine(to);
            } else {
                result.append(next);
            }
        }
        advanceTo(to);
        if (result.length() > 2 * Content.LIMIT) {
            throw new ProblemException(
                    "The edit would grow the file past " + 2 * Content.LIMIT_MB + " MB.",
                    "Check old_string, or use a command such as sed.");
        }
    }

    Content finish() {
        return new Content(result.append(file, index, file.length()).toString());
    }

    private void advanceTo(int target) {
        while (position < target) {
            step();
        }
    }

    /** Moves past the next replaced line, so that each new line gets the ending of the one that it replaces. */
    private void skipLine(int limit) {
        while (position < limit && index <= nextLineFeed) {
            step();
        }
    }

    private void step() {
        index += !verbatim && file.startsWith("\r\n", index) ? 2 : 1;
        position++;
    }

    /** A last line that has no ending goes by the one before it. */
    private boolean lineEndsInCrlf() {
        if (nextLineFeed < index) {
            int found = file.indexOf('\n', index);
            nextLineFeed = found < 0 ? file.length() : found;
        }
        return file.startsWith("\r", (nextLineFeed == file.length() ? lastLineFeed : nextLineFeed) - 1);
    }
}
