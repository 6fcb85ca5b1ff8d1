package dev.deskproof.core.check;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.problem.ProblemException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The numbers from one to another, both included. A {@code null} end is open. */
public record Range(@Nullable BigDecimal least, @Nullable BigDecimal most) {
    private static final int MOST_WHOLE_DIGITS = 15;
    private static final int MOST_DECIMALS = 30;

    public Range {
        least = least == null ? null : plain(least);
        most = most == null ? null : plain(most);
        if (least == null ? most == null : most != null && least.compareTo(most) > 0) {
            throw new ProblemException(
                    "No number lies in that range, or every one does.", "Write it like 100..200, 100.. or ..200.");
        }
    }

    public static Range between(double least, double most) {
        return new Range(number(least), number(most));
    }

    public static Range atLeast(double least) {
        return new Range(number(least), null);
    }

    public static Range atMost(double most) {
        return new Range(null, number(most));
    }

    public static Range exactly(double value) {
        return between(value, value);
    }

    public boolean contains(BigDecimal value) {
        return (least == null || least.compareTo(value) <= 0) && (most == null || most.compareTo(value) >= 0);
    }

    /** Such as {@code 100 to 200} or {@code at least 100}. */
    @Override
    public String toString() {
        if (least == null) {
            return "at most " + requireNonNull(most).toPlainString();
        }
        if (most == null) {
            return "at least " + least.toPlainString();
        }
        return (least.compareTo(most) == 0 ? "exactly " : least.toPlainString() + " to ") + most.toPlainString();
    }

    private static BigDecimal number(double value) {
        if (!Double.isFinite(value)) {
            throw unfit();
        }
        return BigDecimal.valueOf(value);
    }

    /** One form for each number, so that equal ranges are equal records and JSON shows no exponent. */
    private static BigDecimal plain(BigDecimal value) {
        BigDecimal bare = value.stripTrailingZeros();
        if (bare.signum() < 0
                || (long) bare.precision() - bare.scale() > MOST_WHOLE_DIGITS
                || bare.scale() > MOST_DECIMALS) {
            throw unfit();
        }
        return bare.setScale(Math.max(0, bare.scale()));
    }

    private static ProblemException unfit() {
        return new ProblemException(
                "An end of the range is negative or has too many digits.",
                "Use numbers from 0 up, with at most " + MOST_WHOLE_DIGITS + " digits.");
    }
}
