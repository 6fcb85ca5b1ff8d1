package dev.deskproof.providers;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.utils.DateUtils;
import org.jspecify.annotations.Nullable;

/** Reads how long a server asks to be left alone. */
final class RetryAfter {
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
    private static final Duration LONGEST = Duration.ofDays(7);

    private RetryAfter() {}

    static @Nullable Duration of(ServerError error) {
        String millis = error.header("retry-after-ms");
        if (NUMBER.matcher(millis).matches()) {
            return bounded(Double.parseDouble(millis));
        }
        String after = error.header("Retry-After");
        if (NUMBER.matcher(after).matches()) {
            return bounded(Double.parseDouble(after) * 1000);
        }
        Instant until = DateUtils.parseStandardDate(after);
        if (until == null) {
            return null;
        }
        // The server's own clock, since this machine's may differ from it.
        Instant now = requireNonNullElse(DateUtils.parseStandardDate(error.header("Date")), Instant.now());
        return bounded((double) Duration.between(now, until).toMillis());
    }

    private static Duration bounded(double millis) {
        return Duration.ofMillis(Math.clamp(Math.round(millis), 0, LONGEST.toMillis()));
    }
}
