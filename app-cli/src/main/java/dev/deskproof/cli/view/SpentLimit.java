package dev.deskproof.cli.view;

import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.text.Labels;
import java.util.Optional;

/** The limit of a run's or its job's that has paused it. A day's is a setting, and is not raised for one run. */
public record SpentLimit(Measure measure, long limit) {
    public static Optional<SpentLimit> of(RunRecord run) {
        return Optional.ofNullable(run.standing().overrun())
                .filter(overrun -> overrun.scope() != Budget.Scope.DAY)
                .map(overrun -> new SpentLimit(overrun.measure(), overrun.limit()));
    }

    /** What to suggest instead. */
    public long raised() {
        return 2 * limit;
    }

    /** The option that sets the suggested limit. */
    String option() {
        return "--max-" + Labels.of(measure) + " " + measure.format(raised()).replaceAll("[, ]|tokens?|steps?|USD", "");
    }
}
