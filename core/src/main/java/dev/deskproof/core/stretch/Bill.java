package dev.deskproof.core.stretch;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.account.AccountRecords;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/** What a run has spent and not yet booked. It rides on the run's next commit, and so costs none of its own. */
final class Bill {
    private record Release(List<Account.Id> accounts, Account.Reserved reserved) {}

    private final Clock clock;
    private final List<Release> releases = new ArrayList<>();
    private Spend owed = Spend.NONE;
    private Instant since;

    Bill(Clock clock) {
        this.clock = clock;
        this.since = clock.instant();
    }

    List<Account.Id> accountsOf(RunRecord run) {
        return Account.Id.around(run, LocalDate.now(clock));
    }

    /** A call has ended, having cost this. */
    void add(Spend spent, List<Account.Id> reservedOn, Account.Reserved reserved) {
        owed = owed.plus(spent);
        if (!reserved.equals(Account.Reserved.NONE)) {
            releases.add(new Release(reservedOn, reserved.released()));
        }
    }

    /** What is not booked yet, with the time at work. */
    Spend owedAt(Instant now) {
        return owed.plus(new Spend(
                0, 0, 0, Usage.NONE, 0, Math.max(0, Duration.between(since, now).toMillis())));
    }

    /** Books what is owed if a call has ended or the run is coming to rest, and says whether it did. */
    boolean book(RunChange change) {
        if (owed.calls() == 0 && releases.isEmpty() && change.run().state() == RunState.RUNNING) {
            return false;
        }
        AccountRecords accounts = change.tx().accounts();
        releases.forEach(release -> release.accounts().forEach(id -> accounts.add(id, Spend.NONE, release.reserved())));
        Spend spent = owedAt(change.now());
        accountsOf(change.run()).forEach(id -> accounts.add(id, spent, Account.Reserved.NONE));
        return true;
    }

    void paid(Instant until) {
        owed = Spend.NONE;
        releases.clear();
        since = until;
    }

    void skipTime() {
        since = clock.instant();
    }
}
