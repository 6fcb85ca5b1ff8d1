package dev.deskproof.cli.view;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.budget.Account;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.text.Labels;
import java.util.Optional;

/** The limit of a run's or its job's that has paused it. A day's is a setting, and is not raised for one run. */
public record SpentLimit(Measure measure, long limit) {
    public static Optional<SpentLimit> of(Deskproof desk, RunRecord run) {
        Problem reason = run.standing().reason();
        if (run.state() != RunState.PAUSED || reason == null) {
            return Optional.empty();
        }
        return desk.budgets().around(run.id()).stream()
                .filter(account -> account.id().kind() != Account.Kind.DAY)
                .flatMap(account -> account.limit().limits().entrySet().stream())
                .map(limit -> new SpentLimit(limit.getKey(), limit.getValue()))
                .filter(spent -> reason.cause().contains("budget of " + spent.measure.format(spent.limit)))
                .findFirst();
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
