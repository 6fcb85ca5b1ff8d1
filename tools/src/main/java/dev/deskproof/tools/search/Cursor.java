package dev.deskproof.tools.search;

import java.util.function.IntUnaryOperator;

/** A line of a text, which moves forwards. It starts before the first. */
final class Cursor {
    private final String text;

    private int number;
    private int start;
    private int lineFeed = -1;

    Cursor(String text) {
        this.text = text;
    }

    boolean next() {
        start = lineFeed + 1;
        number++;
        int found = text.indexOf('\n', start);
        lineFeed = found < 0 ? text.length() : found;
        return start < text.length();
    }

    /** Moves to the next line that holds a clue, given where the first is from any index on. */
    boolean nextHolding(IntUnaryOperator clues) {
        int found = clues.applyAsInt(lineFeed + 1);
        while (found >= 0 && next()) {
            if (lineFeed >= found) {
                return true;
            }
        }
        return false;
    }

    /** A new cursor, this many lines earlier. */
    Cursor back(int lines) {
        var earlier = new Cursor(text);
        earlier.lineFeed = start - 1;
        for (int i = 0; i < lines; i++) {
            earlier.lineFeed = text.lastIndexOf('\n', earlier.lineFeed - 1);
        }
        earlier.number = number - lines - 1;
        earlier.next();
        return earlier;
    }

    int number() {
        return number;
    }

    int start() {
        return start;
    }

    /** Where the line's ending, of either kind, begins. */
    int end() {
        return lineFeed > start && text.charAt(lineFeed - 1) == '\r' ? lineFeed - 1 : lineFeed;
    }
}
