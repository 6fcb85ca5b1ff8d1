package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.RUN;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunRecords;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Wait;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.format.PermissionFormat;
import dev.deskproof.persistence.format.RunFormat;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
                .set(RUN.BY_USER, run.above().isEmpty() && run.assignment().hasModel() ? 1L : 0L)
                .set(RUN.LEAD_ID, run.above().isEmpty() ? null : run.lead().value())
                .set(changeable(run))
                .execute();
    }

    @Override
    public void update(RunRecord run) {
        db.update(RUN).set(changeable(run)).where(RUN.ID.eq(run.id().value())).execute();
    }

    private Record changeable(RunRecord run) {
        Post post = run.post();
        Wait waiting = run.waiting();
        return RUN.newRecord()
                .with(RUN.JOB_ID, post == null ? null : post.job().value())
                .with(RUN.POST, post == null ? null : json.write(RunFormat.write(post)))
                .with(RUN.WAITING, waiting == null ? null : json.write(RunFormat.write(waiting)))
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
        return latest(RUN.WORKSPACE.eq(workspace.toString()).and(RUN.BY_USER.eq(1L)));
    }

    @Override
    public List<RunRecord> newestOfUser(int limit) {
        return newestWhere(RUN.BY_USER.eq(1L), limit);
    }

    @Override
    public List<RunRecord> unfinishedIn(Path folder) {
        return inStates(state -> state != RunState.FINISHED).stream()
                .filter(run -> run.workspace().startsWith(folder))
                .toList();
    }

    @Override
    public List<RunRecord> below(RunRecord run) {
        return run.post() == null
                ? List.of()
                : newestWhere(RUN.LEAD_ID.eq(run.lead().value()), Integer.MAX_VALUE).stream()
                        .filter(other -> other.above().contains(run.id()))
                        .toList();
    }

    @Override
    public List<RunRecord> in(ConversationId conversation) {
        return newestWhere(RUN.CONVERSATION_ID.eq(conversation.value()), Integer.MAX_VALUE);
    }

    @Override
    public List<RunRecord> inJob(JobId job) {
        return newestWhere(RUN.JOB_ID.eq(job.value()), Integer.MAX_VALUE);
    }

    @Override
    public List<RunRecord> newest(String idPrefix, int limit) {
        return newestWhere(IdPrefix.matches(RUN.ID, idPrefix), limit);
    }

    @Override
    public List<RunRecord> unended() {
        return inStates(state -> !state.hasEnded());
    }

    private List<RunRecord> inStates(Predicate<RunState> wanted) {
        List<String> states =
                Arrays.stream(RunState.values()).filter(wanted).map(Labels::of).toList();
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
                        Plan.from(json.parse(row.getPlan())),
                        row.getPost() == null ? null : RunFormat.post(json.parse(row.getPost())),
                        row.getWaiting() == null ? null : RunFormat.waiting(json.parse(row.getWaiting()))));
    }
}
