package dev.deskproof.core.orders;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.Transaction;
import java.util.List;

/** Which of the ledger's entries a run meets. */
public final class Binding {
    private Binding() {}

    /** Every entry in the run's scopes, whatever its status. */
    public static List<Requirement> around(Transaction tx, RunRecord run, Folders folders) {
        ConversationId origin =
                tx.conversations().find(run.home()).orElseThrow().origin();
        Post post = run.post();
        return tx.ledger().around(folders.workspaceOf(run.workspace()), origin).stream()
                .filter(entry -> !(entry.scope() instanceof Requirement.OnTicket(var ticket))
                        || (post != null && post.ticket().equals(ticket)))
                .toList();
    }

    /** Those in force that the run's own work must meet, which leaves out the earlier jobs' of its conversation. */
    public static List<Requirement> on(Transaction tx, RunRecord run, Folders folders) {
        return around(tx, run, folders).stream()
                .filter(entry -> entry.isInForce() && !isForOtherWork(entry, run))
                .toList();
    }

    static boolean isForOtherWork(Requirement entry, RunRecord run) {
        Post post = run.post();
        return entry.scope() instanceof Requirement.OnJob(var job)
                && (post == null || !post.job().equals(job));
    }
}
