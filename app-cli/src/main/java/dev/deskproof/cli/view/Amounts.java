package dev.deskproof.cli.view;

import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.budget.Spend;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Numbers and times, briefly. */
public final class Amounts {
    private static final DateTimeFormatter MOMENT =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    private Amounts() {}

    public static String tokens(long count) {
        return count(count) + " tokens";
    }

    public static String count(long count) {
        if (count < 1000) {
            return String.valueOf(count);
        }
        return count < 1_000_000 ? tenths(count / 100) + "k" : tenths(count / 100_000) + "M";
    }

    /** Tokens and, where the price is known, money. */
    public static String cost(Spend spent) {
        return (spent.estimated() > 0 ? "~" : "")
                + tokens(spent.usage().total())
                + (spent.unpriced() == 0 && spent.micros() > 0 ? " · " + Measure.COST.format(spent.micros()) : "");
    }

    public static String duration(Duration time) {
        long seconds = Math.max(0, time.toSeconds());
        if (seconds < 10) {
            return tenths(Math.max(0, time.toMillis()) / 100) + " s";
        }
        if (seconds < 60) {
            return seconds + " s";
        }
        return seconds < 3600
                ? seconds / 60 + " min " + seconds % 60 + " s"
                : seconds / 3600 + " h " + seconds % 3600 / 60 + " min";
    }

    public static String moment(Instant at) {
        return MOMENT.format(at);
    }

    private static String tenths(long tenths) {
        return tenths / 10 + "." + tenths % 10;
    }
}
