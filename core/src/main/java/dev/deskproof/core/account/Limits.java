package dev.deskproof.core.account;

import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.run.RunRecord;
import java.time.Duration;

/**
 * The budgets that hold unless the user has set one on an account.
 *
 * @param job also holds for a run that has no job
 */
public record Limits(Budget run, Budget job, Budget day) {
    public static final Limits NONE = new Limits(Budget.NONE, Budget.NONE, Budget.NONE);

    /** Generous enough for a night's work. Tokens stand in for cost where the model's price is unknown. */
    public static Limits usual(boolean priced) {
        return new Limits(
                Budget.NONE,
                (priced ? Budget.dollars(10) : Budget.tokens(20_000_000))
                        .and(Budget.time(Duration.ofHours(24)))
                        .and(Budget.steps(10_000)),
                priced ? Budget.dollars(100) : Budget.tokens(200_000_000));
    }

    public Limits and(Limits other) {
        return new Limits(run.and(other.run), job.and(other.job), day.and(other.day));
    }

    /** The budget in force on one of a run's accounts. */
    public Budget on(Account account, RunRecord spender) {
        Budget usual = switch (account.id().kind()) {
            case DAY -> day;
            case JOB -> job;
            case RUN ->
                spender.post() == null
                        ? job.and(run)
                        : account.id().equals(Account.Id.of(spender.lead())) ? run : Budget.NONE;
        };
        return usual.and(account.limit());
    }
}
