package dev.deskproof.cli.run;

import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Measure;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that limit what a run spends. */
public final class BudgetOptions {
    @Option(names = "--max-tokens", paramLabel = "N", descriptionKey = "budget.tokens")
    private @Nullable String tokens;

    @Option(names = "--max-cost", paramLabel = "USD", descriptionKey = "budget.cost")
    private @Nullable String cost;

    @Option(names = "--max-time", paramLabel = "TIME", descriptionKey = "budget.time")
    private @Nullable String time;

    @Option(names = "--max-steps", paramLabel = "N", descriptionKey = "budget.steps")
    private @Nullable String steps;

    Budget budget() {
        return limit(Measure.TOKENS, tokens)
                .and(limit(Measure.COST, cost))
                .and(limit(Measure.TIME, time))
                .and(limit(Measure.STEPS, steps));
    }

    private static Budget limit(Measure measure, @Nullable String typed) {
        return typed == null ? Budget.NONE : Budget.of(measure, UsageException.reading(() -> measure.parse(typed)));
    }
}
