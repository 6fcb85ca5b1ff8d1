package dev.deskproof.core.check;

import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in a shell line, from which words are read. */
final class ShellText {
    private static final Pattern BLANKS = Pattern.compile("(?:[ \\t\\r]|\\\\\\n|#.*+)++");
    private static final Pattern HERE = Pattern.compile("\\$(?:PWD\\b|\\{PWD}|\\(pwd\\))");
    private static final Pattern VARIABLE = Pattern.compile("\\$(?:\\w+|\\{[^}]*+}|[?@*#$!])");
    private static final String WORD_ENDS = " \t\r\n;&|()<>";

    private final String line;
    private final Matcher token;
    private int at;

    ShellText(String line) {
        this.line = line;
        this.token = BLANKS.matcher(line);
    }

    /** Moves past spaces and comments, and says whether anything is left. */
    boolean skipBlanks() {
        take(BLANKS);
        return at < line.length();
    }

    boolean take(String start) {
        boolean found = line.startsWith(start, at);
        at += found ? start.length() : 0;
        return found;
    }

    boolean take(Pattern pattern) {
        boolean found = token.usePattern(pattern).region(at, line.length()).lookingAt();
        at = found ? token.end() : at;
        return found;
    }

    /** A group of the pattern that was just taken. */
    String taken(int group) {
        return token.group(group);
    }

    boolean skipArithmetic() {
        if (!take("((") && !take("$((")) {
            return false;
        }
        for (int open = 2; open > 0 && at < line.length(); at++) {
            open += line.charAt(at) == '(' ? 1 : line.charAt(at) == ')' ? -1 : 0;
        }
        return true;
    }

    void skipDocument(String lastLine) {
        boolean ended = false;
        while (!ended && at < line.length()) {
            ended = upTo('\n').strip().equals(lastLine);
        }
    }

    /**
     * The next word, which takes at least one character.
     *
     * @param substitution reads the commands in a text, up to the given closing sign
     */
    String word(BiConsumer<ShellText, String> substitution) {
        var word = new StringBuilder();
        int start = at;
        boolean quoted = false;
        while (at < line.length()) {
            if (take(HERE)) {
                word.append('.');
            } else if (skipExpansion(quoted, substitution)) {
                word.append(Step.UNKNOWN);
            } else if (take("\"")) {
                quoted = !quoted;
            } else if (!quoted && (take("'") || take("$'"))) {
                word.append(upTo('\''));
            } else if (!quoted && at > start && WORD_ENDS.indexOf(line.charAt(at)) >= 0) {
                break;
            } else if (!take("\\\n")) {
                if (line.charAt(at) == '\\' && at + 1 < line.length()) {
                    at++;
                }
                word.append(line.charAt(at++));
            }
        }
        return word.toString();
    }

    private boolean skipExpansion(boolean quoted, BiConsumer<ShellText, String> substitution) {
        if ((line.charAt(at) == '$' && skipArithmetic()) || take(VARIABLE)) {
            return true;
        }
        if (take("$(") || (!quoted && (take("<(") || take(">(")))) {
            substitution.accept(this, ")");
            return true;
        }
        if (take("`")) {
            substitution.accept(new ShellText(upTo('`')), "");
            return true;
        }
        return false;
    }

    private String upTo(char closing) {
        int end = line.indexOf(closing, at);
        String passed = line.substring(at, end < 0 ? line.length() : end);
        at = end < 0 ? line.length() : end + 1;
        return passed;
    }
}
