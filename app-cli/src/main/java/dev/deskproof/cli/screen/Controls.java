package dev.deskproof.cli.screen;

import java.util.regex.Pattern;

/** Takes the power to move the cursor, retitle the window or reorder text away from text that others wrote. */
public final class Controls {
    private static final String CONTROL = "[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\u202a-\\u202e\\u2066-\\u2069]";
    private static final Pattern ONE = Pattern.compile(CONTROL);
    private static final Pattern SEQUENCE = Pattern.compile(
            "\\x1b\\[[0-?]*+[ -/]*+[@-~]|\\x1b[]PX^_][^\\x07\\x1b\\n]*+(\\x07|\\x1b\\\\)|\\x1b[()][0-B]|" + CONTROL);

    private Controls() {}

    /** Removes escape sequences and control characters, keeping tabs and line feeds. */
    public static String strip(String text) {
        return SEQUENCE.matcher(text).replaceAll("");
    }

    /** Spells control characters out as JSON would, where the reader must see exactly what is there. */
    public static String reveal(String text) {
        return ONE.matcher(text)
                .replaceAll(
                        control -> "\\\\u%04x".formatted((int) control.group().charAt(0)));
    }
}
