package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.EFFECT;
import static dev.deskproof.persistence.schema.Tables.RUN;

import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.effect.EffectRecords;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.format.PermissionFormat;
import dev.deskproof.persistence.schema.tables.records.EffectRecord;
import java.util.List;
import org.jooq.Condition;
import org.jooq.impl.DSL;

record SqlEffects(Sql sql, JsonCodec json) implements EffectRecords {
    @Override
    public void save(Effect effect) {
        Action action = effect.action();
        MessageId result = effect.result();
        var row = new EffectRecord();
        row.setRunId(effect.id().run().value());
        row.setNumber((long) effect.id().number());
        row.setCallId(effect.callId());
        row.setErrand(effect.errand() ? 1L : 0L);
        row.setReport(effect.report());
        row.setTool(effect.tool());
        row.setState(Labels.of(effect.state()));
        row.setAuthority(effect.authority());
        row.setRisk(action == null ? null : Labels.of(action.risk()));
        row.setResultId(result == null ? null : result.value());
        row.setAction(action == null ? null : json.write(PermissionFormat.write(action)));
        row.setArguments(json.write(effect.arguments()));
        sql.upsert(row, List.of(EFFECT.RUN_ID, EFFECT.NUMBER));
    }

    @Override
    public List<Effect> open(RunId run) {
        return where(run, EFFECT.RESULT_ID.isNull().and(EFFECT.REPORT.isNull()));
    }

    @Override
    public Effect get(EffectId id) {
        return where(id.run(), EFFECT.NUMBER.eq((long) id.number())).getFirst();
    }

    @Override
    public List<Effect> refused(RunId run) {
        return where(run, EFFECT.STATE.eq(Labels.of(Effect.State.REFUSED)));
    }

    @Override
    public List<Effect> from(EffectId first) {
        return where(first.run(), EFFECT.NUMBER.ge((long) first.number()));
    }

    @Override
    public long succeededIn(JobId job) {
        return sql.dsl()
                .fetchCount(
                        EFFECT,
                        EFFECT.RUN_ID.in(DSL.select(RUN.ID).from(RUN).where(RUN.JOB_ID.eq(job.value()))),
                        EFFECT.ERRAND.eq(0L),
                        EFFECT.STATE.eq(Labels.of(Effect.State.SUCCEEDED)));
    }

    @Override
    public int lastNumber(RunId run) {
        return sql.dsl()
                .select(DSL.max(EFFECT.NUMBER))
                .from(EFFECT)
                .where(EFFECT.RUN_ID.eq(run.value()))
                .fetchOptional(0, Integer.class)
                .orElse(0);
    }

    private List<Effect> where(RunId run, Condition condition) {
        return sql.dsl()
                .selectFrom(EFFECT)
                .where(EFFECT.RUN_ID.eq(run.value()), condition)
                .orderBy(EFFECT.NUMBER)
                .fetch(this::effect);
    }

    Effect effect(EffectRecord row) {
        return new Effect(
                new EffectId(new RunId(row.getRunId()), row.getNumber().intValue()),
                row.getCallId(),
                row.getErrand() != 0,
                row.getTool(),
                json.parse(row.getArguments()),
                row.getAction() == null ? null : PermissionFormat.action(json.parse(row.getAction())),
                Labels.parse(Effect.State.class, row.getState()),
                row.getAuthority(),
                row.getResultId() == null ? null : new MessageId(row.getResultId()),
                row.getReport());
    }
}
