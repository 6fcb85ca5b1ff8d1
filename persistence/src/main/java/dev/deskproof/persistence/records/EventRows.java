package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.EFFECT;
import static dev.deskproof.persistence.schema.Tables.MESSAGE;
import static dev.deskproof.persistence.schema.Tables.NOTE;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.ApprovalId;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Review;
import dev.deskproof.core.ticket.Terms;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.format.MessageFormat;
import dev.deskproof.persistence.format.PermissionFormat;
import dev.deskproof.persistence.format.RunFormat;
import dev.deskproof.persistence.schema.tables.records.EffectRecord;
import dev.deskproof.persistence.schema.tables.records.JournalRecord;
import dev.deskproof.persistence.schema.tables.records.MessageRecord;
import dev.deskproof.persistence.schema.tables.records.NoteRecord;
import java.util.List;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Each event's stored name, and the rows that hold its content. */
record EventRows(Sql sql, JsonCodec json) {
    static final String EFFECT_PREFIX = "effect.";
    static final String MESSAGE_ADDED = "message.added";

    private static final long VERSION = 1;
    private static final String STATE_CHANGED = "run.state";
    private static final String IMAGES_WITHHELD = "images.withheld";
    private static final String HOLD_PLACED = "hold.placed";
    private static final String MESSAGE_QUEUED = "message.queued";
    private static final String MESSAGE_TAKEN_BACK = "message.taken-back";
    private static final String APPROVAL_ASKED = "approval.asked";
    private static final String APPROVAL_DECIDED = "approval.decided";
    private static final String PLAN_CHANGED = "plan.changed";
    private static final String HOLD_LIFTED = "hold.lifted";
    private static final String WORK_BEGINS = "work.begins";
    private static final String TICKET_CHANGED = "ticket.changed";
    private static final String CHECK_RAN = "check.ran";
    private static final String REVIEWED = "review.ended";
    private static final String LEDGER_CHANGED = "ledger.changed";
    private static final String FILES_CHANGED = "files.changed";
    private static final String COMPACTED = "conversation.compacted";
    private static final String RULE_ADDED = "rule.added";
    private static final String RULE_REMOVED = "rule.removed";

    static final List<String> AUDITED = List.of(
            nameOf(Effect.State.SUCCEEDED),
            nameOf(Effect.State.FAILED),
            nameOf(Effect.State.REFUSED),
            nameOf(Effect.State.UNKNOWN),
            APPROVAL_DECIDED,
            HOLD_PLACED,
            HOLD_LIFTED,
            RULE_ADDED,
            RULE_REMOVED);

    private static final Compiled<MessageRecord> MESSAGE_BY_ID =
            Compiled.selectFrom(MESSAGE, select -> select.where(MESSAGE.ID.eq(DSL.param(Long.class))));
    private static final Compiled<NoteRecord> NOTE_BY_ID =
            Compiled.selectFrom(NOTE, select -> select.where(NOTE.ID.eq(DSL.param(Long.class))));
    private static final Compiled<EffectRecord> EFFECT_BY_ID = Compiled.selectFrom(
            EFFECT,
            select -> select.where(EFFECT.RUN_ID.eq(DSL.param(String.class)), EFFECT.NUMBER.eq(DSL.param(Long.class))));

    static String nameOf(Effect.State state) {
        return EFFECT_PREFIX + Labels.of(state);
    }

    JournalRecord write(RunEvent.Recorded event) {
        return switch (event) {
            case RunEvent.MessageAdded(var id, var message) -> row(MESSAGE_ADDED, null, id);
            case RunEvent.EffectChanged(var effect, var result) ->
                row(nameOf(effect.state()), effect.id(), effect.result());
            case RunEvent.ApprovalAsked(var approval) -> about(APPROVAL_ASKED, approval);
            case RunEvent.ApprovalDecided(var approval) -> about(APPROVAL_DECIDED, approval);
            case RunEvent.StateChanged(var standing) -> noting(STATE_CHANGED, RunFormat.write(standing));
            case RunEvent.MessageQueued(var message) -> noting(MESSAGE_QUEUED, RunFormat.write(message));
            case RunEvent.MessageTakenBack(var message) -> noting(MESSAGE_TAKEN_BACK, RunFormat.write(message));
            case RunEvent.ImagesWithheld(var reason) -> noting(IMAGES_WITHHELD, Json.of(reason));
            case RunEvent.PlanChanged(var plan) -> noting(PLAN_CHANGED, plan.toJson());
            case RunEvent.HoldPlaced(var hold) -> noting(HOLD_PLACED, RunFormat.write(hold));
            case RunEvent.HoldLifted(var hold) -> noting(HOLD_LIFTED, RunFormat.write(hold));
            case RunEvent.WorkBegins(var terms) -> noting(WORK_BEGINS, terms.toJson());
            case RunEvent.TicketChanged(var ticket) -> noting(TICKET_CHANGED, ticket.toJson());
            case RunEvent.CheckRan(var result) -> noting(CHECK_RAN, result.toJson());
            case RunEvent.Reviewed(var review) -> noting(REVIEWED, review.toJson());
            case RunEvent.LedgerChanged(var entry) -> noting(LEDGER_CHANGED, entry.toJson());
            case RunEvent.FilesChanged(var count, var first) ->
                noting(
                        FILES_CHANGED,
                        Json.object(
                                "count",
                                count,
                                "first",
                                first.stream().map(FileChange::toJson).toList()));
            case RunEvent.Compacted(var before, var after) ->
                noting(COMPACTED, Json.object("before", before, "after", after));
            case RunEvent.RuleAdded(var rule) -> noting(RULE_ADDED, PermissionFormat.write(rule));
            case RunEvent.RuleRemoved(var rule) -> noting(RULE_REMOVED, PermissionFormat.write(rule));
        };
    }

    RunEvent.Recorded read(JournalRecord row) {
        return switch (row.getName()) {
            case MESSAGE_ADDED -> new RunEvent.MessageAdded(new MessageId(row.getMessageId()), message(row));
            case APPROVAL_ASKED -> new RunEvent.ApprovalAsked(approval(row));
            case APPROVAL_DECIDED -> new RunEvent.ApprovalDecided(approval(row));
            case STATE_CHANGED -> new RunEvent.StateChanged(RunFormat.standing(note(row)));
            case MESSAGE_QUEUED -> new RunEvent.MessageQueued(RunFormat.queuedMessage(note(row)));
            case MESSAGE_TAKEN_BACK -> new RunEvent.MessageTakenBack(RunFormat.queuedMessage(note(row)));
            case IMAGES_WITHHELD -> new RunEvent.ImagesWithheld(note(row).text());
            case PLAN_CHANGED -> new RunEvent.PlanChanged(Plan.from(note(row)));
            case HOLD_PLACED -> new RunEvent.HoldPlaced(RunFormat.hold(note(row)));
            case HOLD_LIFTED -> new RunEvent.HoldLifted(RunFormat.hold(note(row)));
            case WORK_BEGINS -> new RunEvent.WorkBegins(Terms.from(note(row)));
            case TICKET_CHANGED -> new RunEvent.TicketChanged(Ticket.from(note(row)));
            case CHECK_RAN -> new RunEvent.CheckRan(CheckResult.from(note(row)));
            case REVIEWED -> new RunEvent.Reviewed(Review.from(note(row)));
            case LEDGER_CHANGED -> new RunEvent.LedgerChanged(Requirement.from(note(row)));
            case FILES_CHANGED -> {
                Json note = note(row);
                yield new RunEvent.FilesChanged(
                        (int) note.get("count").longOr(0), note.get("first").each(FileChange::from));
            }
            case COMPACTED -> {
                Json note = note(row);
                yield new RunEvent.Compacted(
                        note.get("before").longOr(0), note.get("after").longOr(0));
            }
            case RULE_ADDED -> new RunEvent.RuleAdded(PermissionFormat.rule(note(row)));
            case RULE_REMOVED -> new RunEvent.RuleRemoved(PermissionFormat.rule(note(row)));
            default -> effectChanged(row);
        };
    }

    /** The effect with the state and result that it had at this entry, whatever has become of it since. */
    private RunEvent.EffectChanged effectChanged(JournalRecord row) {
        EffectRecord then =
                sql.fetch(EFFECT_BY_ID, row.getRunId(), row.getEffectNumber()).getFirst();
        String state = row.getName().substring(EFFECT_PREFIX.length());
        then.setReport(state.equals(then.getState()) ? then.getReport() : null);
        then.setState(state);
        then.setResultId(row.getMessageId());
        return new RunEvent.EffectChanged(
                new SqlEffects(sql, json).effect(then),
                row.getMessageId() == null
                        ? requireNonNullElse(then.getReport(), "")
                        : message(row).text());
    }

    private static JournalRecord row(String name, @Nullable EffectId effect, @Nullable MessageId message) {
        var row = new JournalRecord();
        row.setName(name);
        row.setVersion(VERSION);
        row.setEffectNumber(effect == null ? null : (long) effect.number());
        row.setMessageId(message == null ? null : message.value());
        return row;
    }

    private static JournalRecord about(String name, Approval approval) {
        JournalRecord row = row(name, approval.effect(), null);
        row.setApprovalId(approval.id().value());
        return row;
    }

    private JournalRecord noting(String name, Json content) {
        var note = new NoteRecord();
        note.setBody(json.write(content));
        JournalRecord row = row(name, null, null);
        row.setNoteId(sql.insert(note));
        return row;
    }

    private Message message(JournalRecord row) {
        MessageRecord stored = sql.fetch(MESSAGE_BY_ID, row.getMessageId()).getFirst();
        return MessageFormat.read(stored.getKind(), json.parse(stored.getBody()));
    }

    private Approval approval(JournalRecord row) {
        return new SqlApprovals(sql.dsl(), json)
                .find(new ApprovalId(row.getApprovalId()))
                .orElseThrow();
    }

    private Json note(JournalRecord row) {
        return json.parse(sql.fetch(NOTE_BY_ID, row.getNoteId()).getFirst().getBody());
    }
}
