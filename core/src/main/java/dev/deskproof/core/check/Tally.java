package dev.deskproof.core.check;

import dev.deskproof.core.json.Json;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the summaries of pytest, unittest, Cargo, Jest, Vitest, Node and Maven in a command's output add up to.
 *
 * @param ran the tests that passed or failed
 */
public record Tally(int ran, int skipped) {
    public static final Tally NONE = new Tally(0, 0);

    private static final int LONGEST_LINE = 300;
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*m");
    private static final Pattern LIST =
            Pattern.compile("=* ?\\d+ [a-z]+(, \\d+ [a-z ]+)* in [\\d.]+s.*|test result: .*|Tests:? +\\d+ [a-z]+.*");
    private static final Pattern ITEM =
            Pattern.compile("(\\d{1,7}) (?:(passed|failed|xpassed)|skipped|ignored|xfailed)");
    private static final Pattern NODE = Pattern.compile("[#ℹ] (?:(pass|fail)|skipped|todo) (\\d{1,7})");
    private static final Pattern UNITTEST_ALL = Pattern.compile("Ran (\\d{1,7}) tests? in [\\d.]+s");
    private static final Pattern UNITTEST_SKIPPED = Pattern.compile("(?:OK|FAILED) \\(.*skipped=(\\d{1,7}).*\\)");
    private static final Pattern MAVEN =
            Pattern.compile("(?:\\[\\w+] )?Tests run: (\\d{1,7}), Failures: \\d+, Errors: \\d+, Skipped: (\\d{1,7})");

    public static Tally of(String output) {
        return output.lines().map(Tally::ofLine).reduce(NONE, Tally::plus);
    }

    public Tally plus(Tally other) {
        return new Tally(ran + other.ran, skipped + other.skipped);
    }

    public boolean isAllSkipped() {
        return skipped > 0 && ran <= 0;
    }

    private static Tally ofLine(String printed) {
        if (printed.length() > LONGEST_LINE) {
            return NONE;
        }
        String line = COLOUR.matcher(printed).replaceAll("").strip();
        Matcher found = LIST.matcher(line);
        if (found.matches()) {
            return ITEM.matcher(line)
                    .results()
                    .map(item -> either(item.group(2) != null, item.group(1)))
                    .reduce(NONE, Tally::plus);
        } else if (found.usePattern(NODE).matches()) {
            return either(found.group(1) != null, found.group(2));
        } else if (found.usePattern(UNITTEST_ALL).matches()) {
            return either(true, found.group(1));
        } else if (found.usePattern(UNITTEST_SKIPPED).matches()) {
            return skippedAmong("0", found.group(1));
        }
        return found.usePattern(MAVEN).matches() ? skippedAmong(found.group(1), found.group(2)) : NONE;
    }

    private static Tally either(boolean ran, String count) {
        return ran ? new Tally(Integer.parseInt(count), 0) : new Tally(0, Integer.parseInt(count));
    }

    private static Tally skippedAmong(String all, String skipped) {
        return new Tally(Integer.parseInt(all) - Integer.parseInt(skipped), Integer.parseInt(skipped));
    }

    public Json toJson() {
        return Json.object("ran", ran, "skipped", skipped);
    }

    public static Tally from(Json json) {
        return new Tally(
                (int) json.get("ran").longOr(0), (int) json.get("skipped").longOr(0));
    }
}
