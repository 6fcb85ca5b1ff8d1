package dev.deskproof.tools.search;

import dev.deskproof.core.problem.ProblemException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A regular expression that may look at a line's characters only so many times, which bounds its backtracking. */
final class LinePattern {
    private static final int LONGEST = 10_000;
    private static final long LOOKS_AT_ANY_LINE = 10_000_000;
    private static final long LOOKS_A_CHARACTER = 50;
    private static final Pattern POSIX_CLASS = Pattern.compile("\\[:([a-z]{5,6}):]");
    private static final String IGNORE_CASE = "(?i)";

    private final MeteredText metered = new MeteredText();
    private final Matcher matcher;
    private final Clues clues;

    private long looksWhenAsked;

    LinePattern(String pattern, boolean literal, boolean ignoreCase) {
        if (pattern.isEmpty() || pattern.length() > LONGEST || pattern.contains("\n")) {
            throw new ProblemException(
                    "The pattern must be one line of 1 to " + LONGEST + " characters.",
                    "Search for one line, and set context to see those around it.");
        }
        int flags = Pattern.UNIX_LINES | (ignoreCase ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
        String regex = literal ? Pattern.quote(pattern) : withJavaClasses(pattern);
        try {
            matcher = Pattern.compile(regex, flags).matcher("");
        } catch (PatternSyntaxException e) {
            throw new ProblemException(
                    "The pattern is not a regular expression: " + e.getDescription() + ".",
                    "Put \\ before brackets and other special characters, or set literal.");
        }
        boolean flagged = regex.startsWith(IGNORE_CASE);
        clues = new Clues(
                literal ? List.of(pattern) : RequiredText.of(regex.substring(flagged ? IGNORE_CASE.length() : 0)),
                ignoreCase || flagged);
    }

    /** Java would silently take {@code [[:digit:]]} for a set of letters. */
    private static String withJavaClasses(String pattern) {
        return POSIX_CLASS.matcher(pattern).replaceAll(found -> {
            String name = found.group(1);
            int capitals = name.equals("xdigit") ? 2 : 1;
            return "\\\\p{" + name.substring(0, capitals).toUpperCase(Locale.ROOT) + name.substring(capitals) + "}";
        });
    }

    Clues clues() {
        return clues;
    }

    /** Where the first match in a line starts, or -1. */
    int find(String text, int start, int end) {
        metered.show(text, LOOKS_AT_ANY_LINE + LOOKS_A_CHARACTER * (end - start));
        try {
            return matcher.reset(metered).region(start, end).find() ? matcher.start() : -1;
        } catch (StackOverflowError e) {
            throw new MeteredText.TooCostlyException();
        }
    }

    /** True now and then, after enough work to make a look at the clock worthwhile. */
    boolean hasWorkedLong() {
        boolean due = metered.looks() - looksWhenAsked > LOOKS_AT_ANY_LINE;
        if (due) {
            looksWhenAsked = metered.looks();
        }
        return due;
    }
}
