package dev.deskproof.core.check;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.problem.ProblemException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers and ranges as people type them. */
enum Scale {
    COUNT(0, "a range", "100..200, 100.., ..200 or 150"),
    SECONDS(3, "a duration", "90s, 2m, 1:30, 1m..2m or 60..");

    private static final int LONGEST = 100;
    private static final String NUMBER = "(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?";
    private static final Pattern PLAIN = Pattern.compile(NUMBER);
    private static final Pattern BOUND = Pattern.compile("([<>]=?|[≤≥])(.+)");
    private static final Pattern SPAN = Pattern.compile("(.*?)(?:\\.\\.|(?<=.)(?:[-–]|to)(?=.)|\\+$)(.*)");
    private static final Pattern CLOCK = Pattern.compile("(?:(\\d+):(?=[0-5]\\d:))?(\\d+):([0-5]\\d(?:\\.\\d+)?)");
    private static final Pattern UNITS = Pattern.compile(
            "(?=.)(?:(N)h(?:ours?)?)?(?:(N)m(?:in(?:ute)?s?)?)?(?:(N)s(?:ec(?:ond)?s?)?)?".replace("N", NUMBER));
    private static final Pattern ONE_UNIT = Pattern.compile("(" + NUMBER + ")([a-z]+)");
    private static final BigDecimal SIXTY = BigDecimal.valueOf(60);

    private final int decimals;
    private final String noun;
    private final String examples;

    Scale(int decimals, String noun, String examples) {
        this.decimals = decimals;
        this.noun = noun;
        this.examples = examples;
    }

    Range range(String typed) {
        String text = compact(typed);
        Matcher bound = BOUND.matcher(text);
        if (bound.matches()) {
            BigDecimal end = number(bound.group(2), typed);
            BigDecimal step = BigDecimal.ONE.movePointLeft(decimals);
            return switch (bound.group(1)) {
                case ">" -> new Range(end.add(step), null);
                case "<" -> new Range(null, end.subtract(step));
                case ">=", "≥" -> new Range(end, null);
                default -> new Range(null, end);
            };
        }
        Matcher span = SPAN.matcher(text);
        if (!span.matches()) {
            return new Range(number(text, typed), number(text, typed));
        }
        String least = withUnitOf(span.group(2), span.group(1));
        String most = span.group(2);
        return new Range(least.isEmpty() ? null : number(least, typed), most.isEmpty() ? null : number(most, typed));
    }

    BigDecimal number(String typed) {
        return number(compact(typed), typed);
    }

    private BigDecimal number(String text, String typed) {
        if (PLAIN.matcher(text).matches()) {
            return plain(text);
        }
        Matcher time = text.contains(":") ? CLOCK.matcher(text) : UNITS.matcher(text);
        if (this != SECONDS || !time.matches()) {
            throw unreadable(typed);
        }
        BigDecimal seconds = BigDecimal.ZERO;
        for (int unit = 1; unit <= time.groupCount(); unit++) {
            seconds = seconds.multiply(SIXTY).add(plain(requireNonNullElse(time.group(unit), "0")));
        }
        return seconds;
    }

    /** {@code 1-2m} starts at a minute, but {@code 30..2m} at thirty seconds. */
    private static String withUnitOf(String most, String least) {
        Matcher end = ONE_UNIT.matcher(most);
        boolean shared =
                end.matches() && PLAIN.matcher(least).matches() && plain(least).compareTo(plain(end.group(1))) <= 0;
        return shared ? least + end.group(2) : least;
    }

    /** A space between digits stays, so that {@code 100 200} is not one number. */
    private String compact(String typed) {
        if (typed.length() > LONGEST) {
            throw unreadable(typed.substring(0, LONGEST) + "…");
        }
        return typed.toLowerCase(Locale.ROOT).replaceAll("(?<![\\d\\s])\\s++|\\s++(?!\\d)", "");
    }

    private static BigDecimal plain(String digits) {
        return new BigDecimal(digits.replace(",", ""));
    }

    private ProblemException unreadable(String typed) {
        return new ProblemException("\"" + typed + "\" is not " + noun + ".", "Write it like " + examples + ".");
    }
}
