package dev.deskproof.core.model;

import dev.deskproof.core.problem.ProblemException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** What a model costs, in US dollars for a million tokens. */
public record Price(BigDecimal input, BigDecimal output, BigDecimal cacheRead, BigDecimal cacheWrite) {
    private static final String NUMBER = "\\d{1,6}(\\.\\d{1,6})?";

    /** A price at which cached input costs the same as any other. */
    public static Price of(double input, double output) {
        BigDecimal in = BigDecimal.valueOf(input);
        return new Price(in, BigDecimal.valueOf(output), in, in);
    }

    /**
     * Reads {@code INPUT/OUTPUT}, which {@code /CACHE-READ} and {@code /CACHE-WRITE} may follow.
     *
     * @throws ProblemException if it is anything else
     */
    public static Price parse(String text) {
        String bare = text.replaceAll("[\\s$]", "");
        if (!bare.matches(NUMBER + "(/" + NUMBER + "){1,3}")) {
            throw new ProblemException(
                    "\"" + text + "\" is not a price.",
                    "Write US dollars for a million tokens as INPUT/OUTPUT, like 3/15, or with cache reads and writes, like 3/15/0.3/3.75.");
        }
        List<BigDecimal> parts =
                Arrays.stream(bare.split("/")).map(BigDecimal::new).toList();
        return new Price(
                parts.get(0), parts.get(1), parts.get(parts.size() > 2 ? 2 : 0), parts.get(parts.size() > 3 ? 3 : 0));
    }

    /** In millionths of a dollar, rounded up. */
    public long microsFor(Usage usage) {
        return times(input, Math.max(0, usage.input() - usage.cacheRead() - usage.cacheWrite()))
                .add(times(cacheRead, usage.cacheRead()))
                .add(times(cacheWrite, usage.cacheWrite()))
                .add(times(output, usage.output()))
                .setScale(0, RoundingMode.CEILING)
                .longValue();
    }

    /** The most that a request of this size can cost, before its reply. */
    public long microsAtMost(long inputTokens) {
        return Math.max(
                microsFor(new Usage(inputTokens, 0, 0, 0)), microsFor(new Usage(inputTokens, 0, inputTokens, 0)));
    }

    /** How many tokens of output a sum buys. */
    public long outputFor(long micros) {
        return output.signum() == 0
                ? (micros < 0 ? 0 : Long.MAX_VALUE)
                : BigDecimal.valueOf(micros)
                        .divide(output, 0, RoundingMode.FLOOR)
                        .longValue();
    }

    private static BigDecimal times(BigDecimal price, long tokens) {
        return price.multiply(BigDecimal.valueOf(tokens));
    }
}
