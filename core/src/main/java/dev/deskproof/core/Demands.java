package dev.deskproof.core;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a task is held to.
 *
 * @param reviewer {@code null} for no review
 */
record Demands(
        List<Check> checks,
        List<String> requirements,
        List<String> protectedGlobs,
        boolean goal,
        @Nullable String reviewer,
        Budget budget) {
    static final Demands NONE = new Demands(List.of(), List.of(), List.of(), false, null, Budget.NONE);

    /** Whether they make a job of a task. */
    boolean needJob() {
        return !checks.isEmpty() || !requirements.isEmpty() || !protectedGlobs.isEmpty() || goal || reviewer != null;
    }

    Demands and(Demands more) {
        return new Demands(
                both(checks, more.checks),
                both(requirements, more.requirements),
                both(protectedGlobs, more.protectedGlobs),
                goal || more.goal,
                more.reviewer == null ? reviewer : more.reviewer,
                budget.and(more.budget));
    }

    /** Refuses to let a message's demands be lost on a run that is already at work without them. */
    void requireMetBy(Demands its, RunId run) {
        if (!its.and(new Demands(checks, requirements, protectedGlobs, goal, reviewer, Budget.NONE))
                .equals(its)) {
            throw new ProblemException(
                    "Run " + run + " is at work without this message's checks or requirements.",
                    "Stop it first, or add them to its job or the ledger.");
        }
    }

    /** What a run was held to, if it began a job or had a budget. */
    static Demands of(Transaction tx, RunRecord run, Folders folders) {
        Budget budget = tx.accounts().get(Account.Id.of(run.id())).limit();
        JobRecord job = run.making()
                .filter(TicketId::isWhole)
                .map(id -> tx.jobs().get(id.job()))
                .orElse(null);
        if (job == null) {
            return new Demands(List.of(), List.of(), List.of(), false, null, budget);
        }
        Ticket whole = tx.tickets().get(job.id().whole());
        return new Demands(
                whole.criteria().stream()
                        .filter(Criterion::byUser)
                        .map(Criterion::check)
                        .toList(),
                Binding.on(tx, run, folders).stream()
                        .filter(entry -> entry.scope() instanceof Requirement.OnJob)
                        .map(Requirement::quote)
                        .toList(),
                job.protectedGlobs(),
                job.untilApproved(),
                whole.brief().reviewer(),
                budget);
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
