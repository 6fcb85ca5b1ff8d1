package dev.deskproof.tools.checks;

import dev.deskproof.core.check.Range;
import java.io.IOException;
import java.math.BigDecimal;

/** Counts a file's words or lines. */
final class Counts {
    private static final int FIRST_KANA = 0x3040;

    private long words;
    private boolean counted;

    private Counts() {}

    static String requireLines(Subject file, Range wanted) throws IOException, Shortfall {
        long lines = 0;
        try (Text text = textOf(file)) {
            for (String piece = text.next(); !piece.isEmpty(); piece = text.next()) {
                lines += piece.chars().filter(character -> character == '\n').count();
            }
        }
        return require(file, lines, "line", wanted, "Blank lines count.");
    }

    static String requireWords(Subject file, Range wanted) throws IOException, Shortfall {
        var counts = new Counts();
        try (Text text = textOf(file)) {
            for (String piece = text.next(); !piece.isEmpty(); piece = text.next()) {
                piece.codePoints().forEachOrdered(counts::accept);
            }
        }
        return require(file, counts.words, "word", wanted, "A word lies between spaces and has a letter or digit.");
    }

    private void accept(int character) {
        if (Character.isWhitespace(character) || Character.isSpaceChar(character)) {
            counted = false;
        } else if (standsAlone(character)) {
            words++;
            counted = false;
        } else if (!counted && Character.isLetterOrDigit(character)) {
            words++;
            counted = true;
        }
    }

    /** Chinese and Japanese put no spaces between words, so their length is given in characters. */
    static boolean standsAlone(int character) {
        if (character < FIRST_KANA) {
            return false;
        }
        Character.UnicodeBlock block = Character.UnicodeBlock.of(character);
        return Character.isIdeographic(character)
                || Character.UnicodeBlock.HIRAGANA.equals(block)
                || Character.UnicodeBlock.KATAKANA.equals(block);
    }

    private static Text textOf(Subject file) throws IOException, Shortfall {
        Text text = file.text();
        if (text.isBinary()) {
            text.close();
            throw new Shortfall(file.name() + " is binary or UTF-16, and only UTF-8 text can be counted.");
        }
        return text;
    }

    private static String require(Subject file, long count, String unit, Range wanted, String how) throws Shortfall {
        String found = file.name() + " has " + count + " " + unit + (count == 1 ? "" : "s");
        if (!wanted.contains(BigDecimal.valueOf(count))) {
            throw new Shortfall(found + ", but must have " + wanted + ". " + how);
        }
        return found + ".";
    }
}
