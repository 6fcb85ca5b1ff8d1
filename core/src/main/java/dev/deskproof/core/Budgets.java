package dev.deskproof.core;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.account.Limits;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.settings.ResolvedSettings;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.Meter;
import java.time.LocalDate;
import java.util.List;

/** What work has cost, and raising what it may. The usual budgets are {@linkplain Settings settings}. */
public final class Budgets {
    private final Desk desk;

    Budgets(Desk desk) {
        this.desk = desk;
    }

    /** The accounts that a run is charged to today, its own first, each with all the limits that are in force on it. */
    public List<Account> around(RunId id) {
        RunRecord run = desk.store().read(tx -> tx.runs().get(id));
        ResolvedSettings settings = desk.equipment().settingsIn(run.workspace());
        return desk.store().read(tx -> {
            Limits limits = settings.limits(settings.get(Setting.PRICE).isPresent()
                    || tx.accounts().spentBy(id).unpriced() == 0);
            return Account.Id.around(run, LocalDate.now(desk.equipment().clock())).stream()
                    .map(tx.accounts()::get)
                    .map(account ->
                            new Account(account.id(), account.spent(), account.reserved(), limits.on(account, run)))
                    .toList();
        });
    }

    /** Each day's spending, newest first. */
    public List<Account> days() {
        return desk.store().read(tx -> tx.accounts().days());
    }

    /**
     * Sets limits on all that a run spends, what it has spent included, and gives its job room for them. Other limits
     * stay. A run that they had paused goes on once it is resumed.
     *
     * @throws ProblemException for a limit on cost, if the model's price is not known
     */
    public void set(RunId id, Budget budget) {
        RunRecord run = desk.store().read(tx -> tx.runs().get(id));
        requireKeepable(desk.equipment(), run, budget);
        desk.store().change(tx -> tx.accounts().allow(tx.runs().get(id), budget));
    }

    static void requireKeepable(Equipment equipment, RunRecord run, Budget budget) {
        if (budget.limits().containsKey(Measure.COST)
                && equipment
                        .priceFor(run, equipment.modelFor(run), equipment.settingsIn(run.workspace()))
                        .isEmpty()) {
            throw new ProblemException(Meter.unpriced(), null);
        }
    }
}
