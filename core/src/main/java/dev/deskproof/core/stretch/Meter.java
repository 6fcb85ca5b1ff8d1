package dev.deskproof.core.stretch;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.account.Limits;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.budget.Overrun;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.model.Price;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reserves each model call in every budget around the run, and pauses the run when one has no room. */
public final class Meter {
    private static final int SHORTEST_REPLY = 64;
    private static final int USUAL_LONGEST_REPLY = 32_000;
    private static final int LONGEST_REPLY = 128_000;

    /**
     * Leave for one call.
     *
     * @param outputLimit {@code null} if the budgets have room for any reply
     */
    record Reservation(
            List<Account.Id> accounts,
            Account.Reserved held,
            long input,
            @Nullable Integer outputLimit) {}

    /** The longest reply that one limit has room for. */
    private record Room(Account account, Measure measure, long limit, long output) {}

    private final Progress progress;
    private final Limits limits;
    private final Optional<Price> price;
    private final int window;
    private final boolean limited;

    Meter(Progress progress, Limits limits, Optional<Price> price, int window) {
        this.progress = progress;
        this.limits = limits;
        this.price = price;
        this.window = window;
        this.limited = !limits.equals(Limits.NONE)
                || progress.read(tx -> progress.bill().accountsOf(progress.run()).stream()
                        .anyMatch(id -> !tx.accounts().get(id).limit().isNone()));
    }

    /** The budget of the run's job. */
    public Budget ofJob(Transaction tx, JobId job) {
        return limits.on(tx.accounts().get(Account.Id.of(job)), progress.run());
    }

    /** Why a limit on cost cannot be kept. */
    public static Problem unpriced() {
        return new Problem(
                "There is a limit on cost, but the model's price is not known.",
                "Set price, or review-price for a reviewer, to its USD for a million tokens, as INPUT/OUTPUT, or limit tokens instead.");
    }

    /** Empty if there is no room for a request of this size; the run is then paused. */
    Optional<Reservation> reserve(long input) {
        List<Account.Id> accounts = progress.bill().accountsOf(progress.run());
        if (!limited) {
            return Optional.of(new Reservation(accounts, Account.Reserved.NONE, input, null));
        }
        return progress.commit(change -> reserve(change, accounts, input), false);
    }

    /** Charges a call that was answered, or that broke off once the server had begun. */
    void charge(Reservation reservation, Usage reported, long outputGuess) {
        boolean estimated = reported.input() == 0;
        Usage usage = estimated
                ? new Usage(reservation.input(), 0, 0, reported.output() > 0 ? reported.output() : outputGuess)
                : reported;
        var spent = new Spend(
                1,
                estimated ? 1 : 0,
                price.isPresent() ? 0 : 1,
                usage,
                price.map(known -> known.microsFor(usage)).orElse(0L),
                0);
        progress.bill().add(spent, reservation.accounts(), reservation.held());
    }

    /** The server did no work. */
    void release(Reservation reservation) {
        progress.bill().add(Spend.NONE, reservation.accounts(), reservation.held());
    }

    private Optional<Reservation> reserve(RunChange change, List<Account.Id> ids, long input) {
        if (change.obeyHold()) {
            return Optional.empty();
        }
        Spend owed = progress.bill().owedAt(change.now());
        Room least = null;
        for (Account.Id id : ids) {
            Account account = change.tx().accounts().get(id);
            for (var limit : limits.on(account, change.run()).limits().entrySet()) {
                Measure measure = limit.getKey();
                long output = outputFor(measure, limit.getValue() - account.used(measure) - owed.of(measure), input);
                if (least == null || output < least.output()) {
                    least = new Room(account, measure, limit.getValue(), output);
                }
            }
        }
        if (least != null && least.output() < SHORTEST_REPLY) {
            boolean keepable = least.measure() != Measure.COST || price.isPresent();
            change.update(change.run()
                    .with(Standing.paused(
                            change.now(),
                            keepable ? explain(least) : unpriced(),
                            keepable
                                    ? new Overrun(least.account().id().kind(), least.measure(), least.limit())
                                    : null)));
            return Optional.empty();
        }
        long affordable = least == null ? Long.MAX_VALUE : least.output();
        long output = Math.min(affordable, USUAL_LONGEST_REPLY);
        var held = new Account.Reserved(
                1,
                input + output,
                price.map(known -> known.microsAtMost(input) + known.microsFor(new Usage(0, 0, 0, output)))
                        .orElse(0L));
        ids.forEach(id -> change.tx().accounts().add(id, Spend.NONE, held));
        return Optional.of(new Reservation(
                ids,
                held,
                input,
                affordable < Math.min(LONGEST_REPLY, Math.max(window - input, window / 4)) ? (int) affordable : null));
    }

    private long outputFor(Measure measure, long left, long input) {
        return switch (measure) {
            case TOKENS -> left - input;
            case COST ->
                price.map(known -> known.outputFor(left - known.microsAtMost(input)))
                        .orElse(Long.MIN_VALUE);
            case TIME, STEPS -> left > 0 ? Long.MAX_VALUE : 0;
        };
    }

    private Problem explain(Room room) {

        Budget.Scope kind = room.account().id().kind();
        long spent = room.account()
                .spent()
                .plus(progress.bill().owedAt(progress.now()))
                .of(room.measure());
        return new Problem(
                "The " + Labels.of(kind) + "'s budget of " + room.measure().format(room.limit())
                        + " has no room for another call (" + room.measure().format(spent) + " used).",
                kind == Budget.Scope.DAY
                        ? "Raise the day-budget setting, or resume tomorrow."
                        : "Raise its limit on " + Labels.of(room.measure()) + " to go on.");
    }
}
