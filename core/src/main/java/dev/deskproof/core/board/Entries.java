package dev.deskproof.core.board;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.Transaction;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ledger inside one transaction. Whatever changes it goes through here, and reaches the runs that it binds. */
public record Entries(Transaction tx, Instant now, Folders folders) {
    /**
     * Adds an entry, unless its scope has the same one.
     *
     * @param run the run in whose events it shows
     * @param beginning whether it binds only that run so far, which is about to be told the whole ledger
     * @throws ProblemException if its scope does not exist
     */
    public Requirement add(Requirement entry, @Nullable RunId run, boolean beginning) {
        Conversation home = homeOf(entry.scope());
        Path workspace = entry.scope() instanceof Requirement.OnWorkspace(var folder)
                ? folder
                : folders.workspaceOf(requireNonNull(home).workspace());
        List<Requirement> others =
                home == null ? tx.ledger().in(workspace) : tx.ledger().around(workspace, home.origin());
        Optional<Requirement> same = others.stream()
                .filter(other -> other.scope().equals(entry.scope())
                        && other.quote().equals(entry.quote())
                        && (other.isInForce() || other.status() == entry.status()))
                .findFirst();
        if (same.isPresent() && entry.replaces() == null) {
            return same.get();
        }
        Requirement added = tx.ledger().add(entry, workspace, home == null ? null : home.origin());
        tx.journal().append(now, run, new RunEvent.LedgerChanged(added));
        if (added.isInForce()) {
            enforce(added, !beginning);
        }
        return added;
    }

    /** Puts a proposed entry in force, in place of the one that it replaces. */
    public Requirement confirm(Requirement entry, String by) {
        Requirement confirmed = restate(entry, Requirement.Status.IN_FORCE, by);
        enforce(confirmed, true);
        return confirmed;
    }

    public Requirement retire(Requirement entry, Requirement.Status status, String by) {
        if (entry.isInForce()) {
            tell(entry, Say.REQUIREMENT_GONE.notice(entry.id(), entry.quote()));
        }
        return restate(entry, status, by);
    }

    private void enforce(Requirement entry, boolean announce) {
        Optional.ofNullable(entry.replaces())
                .flatMap(tx.ledger()::find)
                .filter(Requirement::isInForce)
                .ifPresent(old -> retire(old, Requirement.Status.REPLACED, entry.by()));
        if (announce) {
            tell(entry, Say.REQUIREMENT_ADDED.notice(entry.id(), entry.quote()));
        }
    }

    private Requirement restate(Requirement entry, Requirement.Status status, String by) {
        Requirement restated = entry.in(status, by, now);
        tx.ledger().restate(restated);
        tx.journal().append(now, null, new RunEvent.LedgerChanged(restated));
        return restated;
    }

    /** A new run is told the whole ledger, so a notice is for those that can still go on. */
    private void tell(Requirement entry, Message.Notice notice) {
        tx.runs().unfinishedIn(tx.ledger().workspaceOf(entry.id())).stream()
                .filter(run -> Binding.around(tx, run, folders).stream()
                        .anyMatch(other -> other.id().equals(entry.id())))
                .map(RunRecord::conversation)
                .distinct()
                .forEach(conversation -> tx.inbox().tell(conversation, notice));
    }

    private @Nullable Conversation homeOf(Requirement.Scope scope) {
        ConversationId id = switch (scope) {
            case Requirement.OnTicket(var ticket) -> {
                JobRecord job = tx.jobs().get(ticket.job());
                tx.tickets().boardOf(job.id()).get(ticket.number());
                yield job.conversation();
            }
            case Requirement.OnJob(var job) -> tx.jobs().get(job).conversation();
            case Requirement.OnConversation(var conversation) -> conversation;
            case Requirement.OnWorkspace(var folder) -> null;
        };
        return id == null
                ? null
                : tx.conversations()
                        .find(id)
                        .orElseThrow(() -> new ProblemException(
                                "There is no conversation " + id + ".", "Show one of its runs to find its id."));
    }
}
