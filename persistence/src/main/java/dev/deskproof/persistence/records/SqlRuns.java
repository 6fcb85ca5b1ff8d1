package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.RUN;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunRecords;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.format.PermissionFormat;
import dev.deskproof.persistence.format.RunFormat;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Record;

record SqlRuns(DSLContext db, JsonCodec json) implements RunRecords {
    @Override
    public void add(RunRecord run) {
        db.insertInto(RUN)
                .set(RUN.ID, run.id().value())
                .set(RUN.CONVERSATION_ID, run.conversation().value())
                .set(RUN.WORKSPACE, run.assignment().workspace().toString())
                .set(RUN.IDEMPOTENCY_KEY, run.assignment().key())
                .set(RUN.CREATED, run.created().toEpochMilli())
                .set(changeable(run))
                .execute();
    }

    @Override
    public void update(RunRecord run) {
        db.update(RUN).set(changeable(run)).where(RUN.ID.eq(run.id().value())).execute();
    }

    private Record changeable(RunRecord run) {
        return RUN.newRecord()
                .with(RUN.STATE, Labels.of(run.state()))
                .with(RUN.STANDING, json.write(RunFormat.write(run.standing())))
                .with(RUN.PROFILE, json.write(PermissionFormat.write(run.profile())))
                .with(RUN.PLAN, json.write(run.plan().toJson()))
                .with(RUN.ASSIGNMENT, json.write(RunFormat.write(run.assignment())));
    }

    @Override
    public Optional<RunRecord> find(RunId id) {
        return latest(RUN.ID.eq(id.value()));
    }

    @Override
    public Optional<RunRecord> findByKey(String idempotencyKey) {
        return latest(RUN.IDEMPOTENCY_KEY.eq(idempotencyKey));
    }

    @Override
    public Optional<RunRecord> latestIn(ConversationId conversation) {
        return latest(RUN.CONVERSATION_ID.eq(conversation.value()));
    }

    @Override
    public Optional<RunRecord> latestIn(Path workspace) {
        return latest(RUN.WORKSPACE.eq(workspace.toString()));
    }

    @Override
    public List<RunRecord> newest(String idPrefix, int limit) {
        return newestWhere(IdPrefix.matches(RUN.ID, idPrefix), limit);
    }

    @Override
    public List<RunRecord> unended() {
        List<String> states = Arrays.stream(RunState.values())
                .filter(state -> !state.hasEnded())
                .map(Labels::of)
                .toList();
        return newestWhere(RUN.STATE.in(states), Integer.MAX_VALUE);
    }

    private Optional<RunRecord> latest(Condition condition) {
        return newestWhere(condition, 1).stream().findFirst();
    }

    private List<RunRecord> newestWhere(Condition condition, int limit) {
        return db.selectFrom(RUN)
                .where(condition)
                .orderBy(RUN.NUMBER.desc())
                .limit(limit)
                .fetch(row -> new RunRecord(
                        new RunId(row.getId()),
                        new ConversationId(row.getConversationId()),
                        Instant.ofEpochMilli(row.getCreated()),
                        RunFormat.assignment(
                                Path.of(row.getWorkspace()), row.getIdempotencyKey(), json.parse(row.getAssignment())),
                        PermissionFormat.profile(json.parse(row.getProfile())),
                        RunFormat.standing(json.parse(row.getStanding())),
                        Plan.from(json.parse(row.getPlan()))));
    }
}
