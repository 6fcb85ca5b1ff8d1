package dev.deskproof.core.text;

import java.util.concurrent.ThreadLocalRandom;

/** Random ids that are easy to read out and type: lower-case, with no letters that look like digits. */
public final class ShortIds {
    private static final String ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";
    private static final int LENGTH = 10;

    private ShortIds() {}

    /** A fresh id that starts with a letter naming its kind. */
    public static String next(char kind) {
        var id = new StringBuilder().append(kind);
        for (int i = 0; i < LENGTH; i++) {
            id.append(ALPHABET.charAt(ThreadLocalRandom.current().nextInt(ALPHABET.length())));
        }
        return id.toString();
    }
}
