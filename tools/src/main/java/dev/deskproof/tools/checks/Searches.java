package dev.deskproof.tools.checks;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.tools.search.MeteredText;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks for a text or a pattern in a file. */
final class Searches {
    private static final int WINDOW = 2 << 20;
    private static final int OVERLAP = 1 << 20;
    private static final int LOOK_BEHIND = 1 << 10;
    private static final long LOOKS_A_WINDOW = 150_000_000;

    private Searches() {}

    static String requireText(Subject file, String wanted) throws IOException, Shortfall {
        String sought = wanted.replace("\r\n", "\n");
        try (Text text = file.text()) {
            if (!text.anyWindow(sought.length(), window -> window.contains(sought))) {
                throw new Shortfall(
                        file.name() + " does not contain that text; letter case and spaces count. " + start(file));
            }
            return file.name() + " contains the text.";
        }
    }

    static String requireMatch(Subject file, String regex) throws IOException, Shortfall {
        try (Text text = file.text()) {
            if (!matches(text, Pattern.compile(regex, Pattern.MULTILINE | Pattern.UNIX_LINES))) {
                throw new Shortfall("Nothing in " + file.name() + " matches. " + start(file));
            }
            return file.name() + " has a match.";
        } catch (MeteredText.TooCostlyException | StackOverflowError e) {
            throw new ProblemException(
                    "The regular expression is too costly to try on " + file.name() + ".",
                    "Leave out a leading .* and repeats inside repeats, or check with grep.");
        }
    }

    @SuppressWarnings("JdkObsolete") // This is the streaming use that hitEnd is for.
    private static boolean matches(Text text, Pattern pattern) throws IOException {
        var metered = new MeteredText();
        String window = text.next(WINDOW);
        int from = 0;
        boolean undecided = false;
        while (true) {
            String following = text.next(WINDOW - OVERLAP);
            metered.show(window, LOOKS_A_WINDOW);
            Matcher matcher = pattern.matcher(metered).useAnchoringBounds(false).useTransparentBounds(true);
            if (matcher.region(from, window.length()).find()) {
                // A match that saw the window's end may have taken it for the file's.
                if (following.isEmpty() || !matcher.hitEnd()) {
                    return true;
                }
                undecided |= matcher.start() < window.length() - OVERLAP;
            }
            if (following.isEmpty()) {
                if (undecided) {
                    throw new MeteredText.TooCostlyException();
                }
                return false;
            }
            window = window.substring(window.length() - OVERLAP - LOOK_BEHIND) + following;
            from = LOOK_BEHIND;
        }
    }

    /** Whole lines only, so that a secret is never cut where masking would miss it. */
    private static String start(Subject file) throws IOException, Shortfall {
        try (Text text = file.text()) {
            String first = text.next();
            String lines = first.substring(0, first.lastIndexOf('\n', 400) + 1);
            if (text.isBinary()) {
                return "It is binary or UTF-16, and was read as UTF-8.";
            }
            return first.isEmpty()
                    ? "It is empty."
                    : lines.isEmpty() ? "Its first line is long." : "It begins:\n" + lines;
        }
    }
}
