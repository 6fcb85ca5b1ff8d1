package dev.deskproof.tools.sandbox;

import java.util.HexFormat;

/** The lines of bash that start a command. They travel on standard input, so their size has no limit. */
public final class Scripts {
    private Scripts() {}

    /** One line that runs the command and exits. Cut short anywhere within the command, it runs nothing. */
    static String foreground(String command) {
        return "eval " + quote(command) + " </dev/null; exit\n";
    }

    /** Starts the command in a bash and a process group of its own, which ends its output with a mark. */
    static String detached(String command, MarkedOutput.Marks marks) {
        return "set -m; { (exec -a bash \"$BASH\" -s 2>&1) <<<" + quote(foreground(command)) + "; printf "
                + quote(marks.format(MarkedOutput.Kind.DETACHED)) + " $?; } 2>/dev/null & ";
    }

    /** Any text without NUL as one word on one line. */
    public static String quote(String text) {
        var word = new StringBuilder(text.length() + 16).append("$'");
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < ' ' || next == 0x7f || next == '\'' || next == '\\') {
                word.append("\\x").append(HexFormat.of().toHexDigits((byte) next));
            } else {
                word.append(next);
            }
        }
        return word.append('\'').toString();
    }
}
