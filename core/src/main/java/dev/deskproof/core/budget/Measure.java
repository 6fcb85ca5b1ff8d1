package dev.deskproof.core.budget;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Something that a budget limits. Amounts are whole numbers of its smallest unit. */
public enum Measure {
    /** Input and output, cached or not. */
    TOKENS("(?<n>NUMBER) ?(?<unit>[km]?)(?: ?tokens?)?", "500000 or 20M"),
    /** In millionths of a US dollar. */
    COST("(?:\\$|usd ?)?(?<n>NUMBER)(?<unit>) ?(?:usd|\\$|dollars?)?", "5 or 0.50"),
    /** Milliseconds of work. Waiting does not count. */
    TIME("(?<n>NUMBER) ?(?<unit>[smhd])(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?|ays?)?", "90s, 30m or 8h"),
    /** Calls to a model. */
    STEPS("(?<n>NUMBER) ?(?<unit>k?)(?: ?steps?)?", "200");

    private static final String NUMBER = "(?:[1-9]\\d{0,2}(?:[,_]\\d{3}){1,3}|\\d{1,12})(?:\\.\\d{1,6})?";
    private static final BigDecimal LARGEST = BigDecimal.TEN.pow(15);

    private final String form;
    private final String example;

    Measure(String form, String example) {
        this.form = form;
        this.example = example;
    }

    /**
     * An amount as a person writes it, with or without the name of its unit.
     *
     * @throws ProblemException if it is none, or is not above zero
     */
    public long parse(String text) {
        return read(text)
                .orElseThrow(() -> new ProblemException(
                        "\"" + text + "\" is not a limit on " + Labels.of(this) + ".",
                        "Write one above zero, like " + example + "."));
    }

    OptionalLong read(String text) {
        Matcher parts = Pattern.compile(form.replace("NUMBER", NUMBER))
                .matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return OptionalLong.empty();
        }
        long amount = new BigDecimal(parts.group("n").replaceAll("[,_]", ""))
                .multiply(BigDecimal.valueOf(scale(parts.group("unit"))))
                .min(LARGEST)
                .longValue();
        return amount > 0 ? OptionalLong.of(amount) : OptionalLong.empty();
    }

    private long scale(String unit) {
        return switch (unit) {
            case "k", "s" -> 1_000;
            case "m" -> this == TIME ? 60_000 : 1_000_000;
            case "h" -> 3_600_000;
            case "d" -> 86_400_000;
            default -> this == COST ? 1_000_000 : 1;
        };
    }

    /** An amount with its unit, as {@link #parse} reads it. */
    public String format(long amount) {
        return switch (this) {
            case TOKENS -> String.format(Locale.ROOT, "%,d tokens", amount);
            case STEPS -> String.format(Locale.ROOT, amount == 1 ? "%,d step" : "%,d steps", amount);
            case COST ->
                BigDecimal.valueOf(amount, 6).setScale(amount > 0 && amount < 100_000 ? 4 : 2, RoundingMode.HALF_UP)
                        + " USD";
            case TIME ->
                amount >= 3_600_000
                        ? tenths(amount, 3_600_000) + " h"
                        : amount >= 60_000 ? tenths(amount, 60_000) + " min" : tenths(amount, 1_000) + " s";
        };
    }

    private static String tenths(long amount, long unit) {
        return BigDecimal.valueOf(amount)
                .divide(BigDecimal.valueOf(unit), 1, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
