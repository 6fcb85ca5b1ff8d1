package dev.deskproof.core.store;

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
import dev.deskproof.core.ledger.LedgerRecords;
import dev.deskproof.core.run.RunRecords;
import dev.deskproof.core.settings.SettingRecords;
import dev.deskproof.core.ticket.TicketRecords;
import dev.deskproof.core.transcript.TranscriptRecords;

/** Every feature's records and the journal, good only inside the work that it was passed to. */
public interface Transaction {
    ConversationRecords conversations();

    TranscriptRecords transcripts();

    InboxRecords inbox();

    RunRecords runs();

    EffectRecords effects();

    ApprovalRecords approvals();

    RuleRecords rules();

    HoldRecords holds();

    SettingRecords settings();

    JobRecords jobs();

    TicketRecords tickets();

    LedgerRecords ledger();

    AccountRecords accounts();

    ArtifactRecords artifacts();

    Journal journal();
}
