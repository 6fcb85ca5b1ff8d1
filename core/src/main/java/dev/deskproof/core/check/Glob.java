package dev.deskproof.core.check;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A pattern for whole paths, with {@code * ? [a-z] **} and {@code {a,b}}. */
final class Glob {
    private static final int LONGEST = 1000;
    private static final int MOST_ALTERNATIVES = 256;
    private static final int MOST_DESCENTS = 4;
    private static final Pattern BRACES = Pattern.compile("(?<!\\\\)\\{([^{},]*,[^{}]*)}");
    private static final Pattern TOKEN = Pattern.compile("(?s)\\*+|\\[([!^]?)(]?[^]]*)]|\\\\?(.)");

    private final Pattern regex;
    private final String fixedStart;
    private final String fixedEnd;

    private Glob(Pattern regex, String pattern) {
        String[] fixed = pattern.split("[*?\\[\\]{}\\\\]/?", -1);
        this.regex = regex;
        this.fixedStart = fixed[0];
        this.fixedEnd = fixed[fixed.length - 1];
    }

    /** Empty if it is malformed or too intricate. */
    static Optional<Glob> parse(String pattern) {
        var alternatives = new StringJoiner("|");
        var pending = new ArrayDeque<>(List.of(pattern));
        for (int seen = 0; !pending.isEmpty(); seen++) {
            String next = pending.pop();
            if (seen > MOST_ALTERNATIVES
                    || next.length() > LONGEST
                    || next.split("\\*\\*/", -1).length > MOST_DESCENTS + 1) {
                return Optional.empty();
            }
            Matcher braces = BRACES.matcher(next);
            if (braces.find()) {
                for (String choice : braces.group(1).split(",", -1)) {
                    pending.add(next.substring(0, braces.start()) + choice + next.substring(braces.end()));
                }
            } else {
                alternatives.add(translate(next));
            }
        }
        try {
            return Optional.of(new Glob(Pattern.compile(alternatives.toString(), Pattern.DOTALL), pattern));
        } catch (PatternSyntaxException e) {
            return Optional.empty();
        }
    }

    private static String translate(String pattern) {
        var regex = new StringBuilder();
        String[] names = pattern.split("/", -1);
        for (int i = 0; i < names.length; i++) {
            boolean last = i == names.length - 1;
            if (names[i].equals("**")) {
                regex.append(last ? ".+" : "(?:.*/)?");
            } else {
                regex.append(translateName(names[i])).append(last ? "" : "/");
            }
        }
        return regex.toString();
    }

    /** The text between two stars is taken where it first occurs, so that many stars cause no backtracking. */
    private static String translateName(String name) {
        var regex = new StringBuilder();
        var piece = new StringBuilder();
        boolean afterStar = false;
        for (Matcher token = TOKEN.matcher(name); token.find(); ) {
            if (token.group().startsWith("*")) {
                regex.append(afterStar ? "(?>[^/]*?" + piece + ")" : piece);
                piece.setLength(0);
                afterStar = true;
            } else if (token.group(2) != null) {
                String members = token.group(2).replaceAll("[\\[\\]\\\\&^]", "\\\\$0");
                piece.append(token.group(1).isEmpty() ? "(?!/)[" : "(?!/)[^")
                        .append(members)
                        .append(']');
            } else {
                piece.append(token.group().equals("?") ? "[^/]" : Pattern.quote(token.group(3)));
            }
        }
        return regex + (afterStar ? "[^/]*" : "") + piece;
    }

    boolean matches(String path) {
        return path.startsWith(fixedStart)
                && path.endsWith(fixedEnd)
                && regex.matcher(path).matches();
    }
}
