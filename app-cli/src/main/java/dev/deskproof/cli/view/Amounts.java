package dev.deskproof.cli.view;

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
        if (count < 1000) {
            return count + " tokens";
        }
        return count < 1_000_000 ? tenths(count / 100) + "k tokens" : tenths(count / 100_000) + "M tokens";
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
