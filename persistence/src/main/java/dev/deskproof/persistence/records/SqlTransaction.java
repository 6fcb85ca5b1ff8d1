package dev.deskproof.persistence.records;

import dev.deskproof.core.account.AccountRecords;
import dev.deskproof.core.approval.ApprovalRecords;
import dev.deskproof.core.approval.RuleRecords;
import dev.deskproof.core.artifact.ArtifactRecords;
import dev.deskproof.core.conversation.ConversationRecords;
import dev.deskproof.core.effect.EffectRecords;
import dev.deskproof.core.hold.HoldRecords;
import dev.deskproof.core.inbox.InboxRecords;
import dev.deskproof.core.job.JobRecords;
import dev.deskproof.core.journal.Journal;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.ledger.LedgerRecords;
import dev.deskproof.core.run.RunRecords;
import dev.deskproof.core.settings.SettingRecords;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.ticket.TicketRecords;
import dev.deskproof.core.transcript.TranscriptRecords;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.Tables;
import java.util.concurrent.CompletableFuture;

/** Every feature's records on one open transaction. */
public record SqlTransaction(Sql sql, JsonCodec json) implements Transaction {
    /**
     * Has jOOQ start up on another core while SQLite does on this one. Wait for it before using jOOQ, whose classes
     * initialise each other in a circle and can deadlock if two threads begin at different points.
     */
    public static CompletableFuture<?> loadAhead() {
        return CompletableFuture.supplyAsync(
                () -> Tables.JOURNAL, Thread.ofPlatform().daemon()::start);
    }

    @Override
    public ConversationRecords conversations() {
        return new SqlConversations(sql.dsl(), json);
    }

    @Override
    public TranscriptRecords transcripts() {
        return new SqlTranscripts(sql, json);
    }

    @Override
    public InboxRecords inbox() {
        return new SqlInbox(sql);
    }

    @Override
    public RunRecords runs() {
        return new SqlRuns(sql.dsl(), json);
    }

    @Override
    public EffectRecords effects() {
        return new SqlEffects(sql, json);
    }

    @Override
    public ApprovalRecords approvals() {
        return new SqlApprovals(sql.dsl(), json);
    }

    @Override
    public RuleRecords rules() {
        return new SqlRules(sql.dsl());
    }

    @Override
    public HoldRecords holds() {
        return new SqlHolds(sql);
    }

    @Override
    public SettingRecords settings() {
        return new SqlSettings(sql.dsl());
    }

    @Override
    public JobRecords jobs() {
        return new SqlJobs(sql, json);
    }

    @Override
    public TicketRecords tickets() {
        return new SqlTickets(sql, json);
    }

    @Override
    public LedgerRecords ledger() {
        return new SqlLedger(sql, json);
    }

    @Override
    public AccountRecords accounts() {
        return new SqlAccounts(sql, json);
    }

    @Override
    public ArtifactRecords artifacts() {
        return new SqlArtifacts(sql, json);
    }

    @Override
    public Journal journal() {
        return new SqlJournal(sql, json);
    }
}
