package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The numbers from one to another, both included. A {@code null} end is open. */
public record Range(@Nullable BigDecimal least, @Nullable BigDecimal most) {
    public Range {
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

    public boolean contains(BigDecimal value) {
        return (least == null || least.compareTo(value) <= 0) && (most == null || most.compareTo(value) >= 0);
    }

    private static BigDecimal number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros();
    }
}
