package dev.deskproof.core;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Ticket;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What waits on the user and what is going on, in every process. Reading it wakes nobody, and takes no longer for all the
 * work that has finished.
 *
 * @param toConfirm the ledger's proposed entries, other than those about jobs that are over
 * @param work the open jobs and the other runs that have not ended, newest first
 */
public record Status(List<Approval> approvals, List<Requirement> toConfirm, List<Work> work) {
    /**
     * One thing that the user started.
     *
     * @param cutOff whether it would go on, but no process is working on it
     * @param board empty for a run with no job
     * @param helpers the unended runs that make or review its tickets
     * @param failing for each open ticket, the checks that its last hand-over did not pass
     */
    public record Work(
            RunRecord lead,
            boolean cutOff,
            Optional<Board> board,
            List<RunRecord> helpers,
            SortedMap<Integer, List<CheckResult>> failing,
            Spend spent) {
        /** Whether all or part of it goes on only once the user has done something. */
        public boolean needsUser() {
            return cutOff
                    || !lead.standing().goesOnByItself()
                    || helpers.stream().anyMatch(run -> !run.standing().goesOnByItself());
        }
    }

    static Status of(Desk desk) {
        return desk.store().read(tx -> {
            List<RunRecord> unended = tx.runs().unended();
            var leads = new HashMap<RunId, RunRecord>();
            unended.stream().filter(run -> run.above().isEmpty()).forEach(run -> leads.put(run.id(), run));
            tx.jobs()
                    .open()
                    .forEach(job -> leads.computeIfAbsent(
                            requireNonNull(tx.tickets().get(job.id().whole()).run()), tx.runs()::get));
            return new Status(
                    tx.approvals().pending(),
                    tx.ledger().proposed(),
                    leads.values().stream()
                            .sorted(Comparator.comparing(RunRecord::created).reversed())
                            .map(lead -> work(tx, lead, desk.store().locks().isClaimed(lead.id()), unended))
                            .toList());
        });
    }

    private static Work work(Transaction tx, RunRecord lead, boolean owned, List<RunRecord> unended) {
        Optional<JobId> job = lead.making().map(TicketId::job);
        Optional<Board> board = job.map(tx.tickets()::boardOf);
        var failing = new TreeMap<Integer, List<CheckResult>>();
        for (Ticket ticket : board.map(Board::tickets).orElse(List.of())) {
            if (ticket.isOpen() && ticket.course().round() > 0) {
                tx.tickets()
                        .lastHandOver(ticket.id())
                        .map(last -> last.findings().results().stream()
                                .filter(result -> !result.passed())
                                .toList())
                        .filter(results -> !results.isEmpty())
                        .ifPresent(results -> failing.put(ticket.id().number(), results));
            }
        }
        return new Work(
                lead,
                !owned && lead.standing().goesOnByItself(),
                board,
                unended.stream().filter(run -> run.above().contains(lead.id())).toList(),
                failing,
                tx.accounts()
                        .get(job.map(Account.Id::of).orElseGet(() -> Account.Id.of(lead.id())))
                        .spent());
    }
}
