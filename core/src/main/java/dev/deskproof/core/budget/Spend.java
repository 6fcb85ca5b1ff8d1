package dev.deskproof.core.budget;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Usage;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * What some work has cost.
 *
 * @param calls to a model, the program's own included
 * @param estimated those whose tokens the server did not report, so that they are guessed
 * @param unpriced those to a model whose price is unknown, which the cost leaves out
 * @param micros millionths of a US dollar
 * @param millis time at work
 */
public record Spend(long calls, long estimated, long unpriced, Usage usage, long micros, long millis) {
    public static final Spend NONE = new Spend(0, 0, 0, Usage.NONE, 0, 0);

    public long of(Measure measure) {
        return switch (measure) {
            case TOKENS -> usage.total();
            case COST -> micros;
            case TIME -> millis;
            case STEPS -> calls;
        };
    }

    /** In US dollars; empty if a call's price was unknown. */
    public Optional<BigDecimal> dollars() {
        return unpriced > 0 ? Optional.empty() : Optional.of(BigDecimal.valueOf(micros, 6));
    }

    public Spend plus(Spend other) {
        return new Spend(
                calls + other.calls,
                estimated + other.estimated,
                unpriced + other.unpriced,
                usage.plus(other.usage),
                micros + other.micros,
                millis + other.millis);
    }

    public Spend times(long n) {
        return new Spend(
                calls * n,
                estimated * n,
                unpriced * n,
                new Usage(usage.input() * n, usage.cacheRead() * n, usage.cacheWrite() * n, usage.output() * n),
                micros * n,
                millis * n);
    }

    public Json.Obj toJson() {
        return Json.object(
                "calls", calls,
                "input_tokens", usage.input(),
                "cache_read_tokens", usage.cacheRead(),
                "cache_write_tokens", usage.cacheWrite(),
                "output_tokens", usage.output(),
                "estimated", estimated > 0,
                "usd", dollars().orElse(null),
                "seconds", BigDecimal.valueOf(millis, 3));
    }

    @Override
    public String toString() {
        return (unpriced > 0 ? "" : Measure.COST.format(micros) + ", ") + (estimated > 0 ? "about " : "")
                + Measure.TOKENS.format(usage.total()) + ", " + Measure.STEPS.format(calls) + ", "
                + Measure.TIME.format(millis);
    }
}
