package dev.deskproof.tools.search;

import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Pieces of text, one of which every match holds. Looking for them is many times quicker than trying a regular
 * expression on every line. The empty piece, which every line holds, stands for knowing nothing.
 */
final class Clues {
    private final List<String> pieces;
    private final boolean ignoreCase;

    Clues(List<String> pieces, boolean ignoreCase) {
        this.pieces = ignoreCase ? pieces.stream().map(Clues::folded).toList() : pieces;
        this.ignoreCase = ignoreCase;
    }

    /** Gives the index of the first clue from an index on, or -1. The indexes asked about must not decrease. */
    IntUnaryOperator in(String original) {
        String text = ignoreCase ? folded(original) : original;
        int[] next = pieces.stream().mapToInt(text::indexOf).toArray();
        return from -> {
            int first = -1;
            for (int i = 0; i < next.length; i++) {
                if (next[i] >= 0 && next[i] < from) {
                    next[i] = text.indexOf(pieces.get(i), from);
                }
                if (next[i] >= 0 && (first < 0 || next[i] < first)) {
                    first = next[i];
                }
            }
            return first;
        };
    }

    /** Folds case as regular expressions do. {@link String#toLowerCase} could change the length. */
    private static String folded(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c >= 'A' && c <= 'Z') {
                chars[i] = (char) (c + ('a' - 'A'));
            } else if (c > Byte.MAX_VALUE) {
                chars[i] = Character.toLowerCase(Character.toUpperCase(c));
            }
        }
        return new String(chars);
    }
}
