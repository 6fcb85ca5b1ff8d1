package dev.deskproof.core.account;

import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/**
 * The spending of a run, a job or a day.
 *
 * @param reserved set aside for calls that have not ended, or that a crash cut off
 * @param limit what the user has set for this account alone
 */
public record Account(Id id, Spend spent, Reserved reserved, Budget limit) {
    /** Names an account. */
    public record Id(Budget.Scope kind, String name) {
        public static Id of(RunId run) {
            return new Id(Budget.Scope.RUN, run.value());
        }

        public static Id of(JobId job) {
            return new Id(Budget.Scope.JOB, job.value());
        }

        public static Id of(LocalDate day) {
            return new Id(Budget.Scope.DAY, day.toString());
        }

        /** All that a run's calls are charged to on a day. */
        public static List<Id> around(RunRecord run, LocalDate day) {
            var ids = new ArrayList<>(List.of(of(run.id())));
            Post post = run.post();
            if (post != null) {
                post.above().forEach(above -> ids.add(of(above)));
                ids.add(of(post.job()));
            }
            ids.add(of(day));
            return ids;
        }
    }

    /** The most that some calls can still cost. */
    public record Reserved(long calls, long tokens, long micros) {
        public static final Reserved NONE = new Reserved(0, 0, 0);

        public Reserved released() {
            return new Reserved(-calls, -tokens, -micros);
        }
    }

    /** Spent and reserved together. */
    public long used(Measure measure) {
        return spent.of(measure)
                + switch (measure) {
                    case TOKENS -> reserved.tokens();
                    case COST -> reserved.micros();
                    case STEPS -> reserved.calls();
                    case TIME -> 0;
                };
    }
}
