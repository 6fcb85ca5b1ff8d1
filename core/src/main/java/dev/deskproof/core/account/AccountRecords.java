package dev.deskproof.core.account;

import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import java.util.List;

/** Stored accounts. One that was never written to is empty. */
public interface AccountRecords {
    Account get(Account.Id id);

    void add(Account.Id id, Spend spent, Account.Reserved reserved);

    void limit(Account.Id id, Budget limit);

    /** The days that have any spending, newest first. */
    List<Account> days();

    default Spend spentBy(RunId run) {
        return get(Account.Id.of(run)).spent();
    }

    /** Sets limits on the run that the user started, and lets its job spend that much beyond what its other runs have. */
    default void allow(RunRecord run, Budget budget) {
        if (budget.isNone()) {
            return;
        }
        Account lead = get(Account.Id.of(run.lead()));
        limit(lead.id(), lead.limit().and(budget));
        Post post = run.post();
        if (post != null) {
            Account job = get(Account.Id.of(post.job()));
            limit(
                    job.id(),
                    job.limit().and(budget.beyond(job.spent().plus(lead.spent().times(-1)))));
        }
    }
}
