package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Validates what checks are made of. Each method returns the value as the check keeps it. */
final class Values {
    static final int MOST_PARTS = 10_000;

    private static final int LONGEST_TEXT = 100_000;
    private static final Pattern ABSOLUTE = Pattern.compile("/|~(/|$)|[A-Za-z]:/");
    private static final BigDecimal LEAST_TOLERANCE = new BigDecimal("0.5");

    private Values() {}

    static String file(String path) {
        String shortest = fileOrFolder(path);
        if (shortest.equals(".")) {
            throw new ProblemException("\"" + path + "\" is the workspace itself.", "Name a file in it.");
        }
        return shortest;
    }

    static String fileOrFolder(String path) {
        if (path.isBlank()
                || path.length() > RelativePaths.LONGEST
                || path.chars().anyMatch(Character::isISOControl)) {
            throw new ProblemException(
                    "The check's path is blank, too long, or has a control character.",
                    "Name a file in the workspace, such as out/report.md.");
        }
        String slashed = path.replace('\\', '/');
        return RelativePaths.shortest(slashed)
                .filter(inside -> !ABSOLUTE.matcher(slashed).lookingAt()
                        && !ABSOLUTE.matcher(inside).lookingAt())
                .orElseThrow(() -> new ProblemException(
                        "The path " + path + " is absolute or leads out of the workspace.",
                        "Write it from the workspace down, such as out/report.md."));
    }

    static String text(String text, String what) {
        if (text.isBlank()) {
            throw new ProblemException("The " + what + " is blank.", "Give one, or leave the check out.");
        }
        if (text.length() > LONGEST_TEXT || text.indexOf('\0') >= 0) {
            throw new ProblemException(
                    "The " + what + " has a NUL or over " + LONGEST_TEXT + " characters.",
                    "Put it in a script, and check that.");
        }
        return text;
    }

    static String regex(String regex) {
        try {
            return Pattern.compile(text(regex, "regular expression")).pattern();
        } catch (PatternSyntaxException e) {
            throw new ProblemException(
                    "That is not a regular expression: " + e.getDescription() + ".",
                    "Put \\ before brackets and other special characters, or use contains.");
        }
    }

    static Range whole(Range count) {
        if (Stream.of(count.least(), count.most()).anyMatch(end -> end != null && end.scale() > 0)) {
            throw new ProblemException(
                    "A count cannot be " + count + ".", "Use whole numbers; a thousand is 1000 or 1,000.");
        }
        return count;
    }

    static Range tolerant(Range seconds) {
        BigDecimal exact = seconds.least();
        if (exact == null || seconds.most() == null || exact.compareTo(seconds.most()) != 0) {
            return seconds;
        }
        BigDecimal tolerance = exact.movePointLeft(2).max(LEAST_TOLERANCE);
        return new Range(exact.subtract(tolerance).max(BigDecimal.ZERO), exact.add(tolerance));
    }

    static List<String> parts(String path, List<String> parts) {
        if (parts.isEmpty() || parts.size() > MOST_PARTS) {
            throw wrongNumberOfParts();
        }
        for (String part : parts) {
            fileOrFolder(path.replace(Check.Parts.SLOT, text(part, "name of a part")));
        }
        return parts.stream().distinct().toList();
    }

    static ProblemException wrongNumberOfParts() {
        return new ProblemException("A check takes 1 to " + MOST_PARTS + " parts.", "Write them like a,b,c or 1..12.");
    }
}
