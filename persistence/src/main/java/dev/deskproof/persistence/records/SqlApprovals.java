package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.APPROVAL;
import static dev.deskproof.persistence.schema.Tables.RUN;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.ApprovalId;
import dev.deskproof.core.approval.ApprovalRecords;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.format.PermissionFormat;
import dev.deskproof.persistence.schema.tables.records.ApprovalRecord;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

record SqlApprovals(DSLContext db, JsonCodec json) implements ApprovalRecords {
    @Override
    public void add(Approval approval) {
        db.insertInto(APPROVAL)
                .set(APPROVAL.ID, approval.id().value())
                .set(APPROVAL.RUN_ID, approval.run().value())
                .set(APPROVAL.EFFECT_NUMBER, (long) approval.effect().number())
                .set(APPROVAL.KIND, Labels.of(approval.kind()))
                .set(APPROVAL.ERRAND, approval.errand() ? 1L : 0L)
                .set(APPROVAL.TOOL, approval.tool())
                .set(APPROVAL.ASKED, approval.asked().toEpochMilli())
                .set(APPROVAL.USED, 0L)
                .set(APPROVAL.ACTION, json.write(PermissionFormat.write(approval.action())))
                .set(APPROVAL.ARGUMENTS, json.write(approval.arguments()))
                .execute();
    }

    @Override
    public void resolve(Approval approval) {
        Approval.Resolution resolution = requireNonNull(approval.resolution());
        db.update(APPROVAL)
                .set(APPROVAL.DECIDED, resolution.at().toEpochMilli())
                .set(APPROVAL.DECIDED_BY, resolution.by())
                .set(APPROVAL.DECISION, json.write(PermissionFormat.write(resolution.decision())))
                .where(APPROVAL.ID.eq(approval.id().value()))
                .execute();
    }

    @Override
    public Optional<Approval> find(ApprovalId id) {
        return latest(APPROVAL.ID.eq(id.value()));
    }

    @Override
    public List<Approval> newest(String idPrefix, int limit) {
        return newestWhere(IdPrefix.matches(APPROVAL.ID, idPrefix), limit);
    }

    @Override
    public List<Approval> pending() {
        // As a subquery it uses the index of pending approvals; with the ordering beside it, it would scan them all.
        var pending = DSL.select(APPROVAL.NUMBER).from(APPROVAL).where(APPROVAL.DECIDED.isNull());
        return newestWhere(APPROVAL.NUMBER.in(pending), Integer.MAX_VALUE);
    }

    @Override
    public Optional<Approval> pendingFor(RunId run) {
        return latest(APPROVAL.RUN_ID.eq(run.value()).and(APPROVAL.DECIDED.isNull()));
    }

    @Override
    public List<Approval> decidedIn(ConversationId conversation) {
        return newestWhere(
                DSL.and(
                        APPROVAL.RUN_ID.in(
                                DSL.select(RUN.ID).from(RUN).where(RUN.CONVERSATION_ID.eq(conversation.value()))),
                        APPROVAL.DECIDED.isNotNull()),
                Integer.MAX_VALUE);
    }

    @Override
    public Optional<Approval> useUp(EffectId effect) {
        Condition unused = DSL.and(
                APPROVAL.RUN_ID.eq(effect.run().value()),
                APPROVAL.EFFECT_NUMBER.eq((long) effect.number()),
                APPROVAL.DECIDED.isNotNull(),
                APPROVAL.USED.eq(0L));
        Optional<Approval> latest = latest(unused);
        db.update(APPROVAL).set(APPROVAL.USED, 1L).where(unused).execute();
        return latest;
    }

    private Optional<Approval> latest(Condition condition) {
        return newestWhere(condition, 1).stream().findFirst();
    }

    private List<Approval> newestWhere(Condition condition, int limit) {
        return db.selectFrom(APPROVAL)
                .where(condition)
                .orderBy(APPROVAL.NUMBER.desc())
                .limit(limit)
                .fetch(this::approval);
    }

    private Approval approval(ApprovalRecord row) {
        return new Approval(
                new ApprovalId(row.getId()),
                Labels.parse(Approval.Kind.class, row.getKind()),
                new EffectId(new RunId(row.getRunId()), row.getEffectNumber().intValue()),
                row.getErrand() != 0,
                row.getTool(),
                json.parse(row.getArguments()),
                PermissionFormat.action(json.parse(row.getAction())),
                Instant.ofEpochMilli(row.getAsked()),
                row.getDecided() == null
                        ? null
                        : new Approval.Resolution(
                                PermissionFormat.decision(json.parse(row.getDecision())),
                                row.getDecidedBy(),
                                Instant.ofEpochMilli(row.getDecided())));
    }
}
