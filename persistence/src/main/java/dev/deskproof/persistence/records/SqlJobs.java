package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.JOB;
import static dev.deskproof.persistence.schema.Tables.REMEMBERED_CHECKS;
import static dev.deskproof.persistence.schema.Tables.TICKET;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.job.JobRecords;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.tables.records.RememberedChecksRecord;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.impl.DSL;

record SqlJobs(Sql sql, JsonCodec json) implements JobRecords {
    private static final Compiled<RememberedChecksRecord> REMEMBERED = Compiled.selectFrom(
            REMEMBERED_CHECKS, select -> select.where(REMEMBERED_CHECKS.WORKSPACE.eq(DSL.param(String.class))));

    @Override
    public void save(JobRecord job) {
        String body = json.write(Json.object(
                "conversation", job.conversation().value(),
                "workspace", job.workspace().toString(),
                "created", job.created().toEpochMilli(),
                "goal", job.goal(),
                "until_approved", job.untilApproved(),
                "protected", job.protectedGlobs(),
                "wakes", job.wakes().inVain(),
                "progress", job.wakes().progress()));
        sql.dsl()
                .insertInto(JOB)
                .set(JOB.ID, job.id().value())
                .set(JOB.BODY, body)
                .onConflict(JOB.ID)
                .doUpdate()
                .set(JOB.BODY, body)
                .execute();
    }

    @Override
    public JobRecord get(JobId id) {
        return newestWhere(JOB.ID.eq(id.value()), 1).stream()
                .findFirst()
                .orElseThrow(
                        () -> new ProblemException("There is no job " + id + ".", "List the jobs to find its id."));
    }

    @Override
    public List<JobRecord> newest(String idPrefix, int limit) {
        return newestWhere(IdPrefix.matches(JOB.ID, idPrefix), limit);
    }

    @Override
    public List<JobRecord> open() {
        return newestWhere(JOB.ID.in(openIds()), Integer.MAX_VALUE);
    }

    static Select<Record1<String>> openIds() {
        return DSL.select(TICKET.JOB_ID)
                .from(TICKET)
                .where(TICKET.OPEN.eq(DSL.inline(1L)), TICKET.NUMBER.eq(DSL.inline(0L)));
    }

    @Override
    public List<Check> remembered(Path workspace) {
        return sql.fetch(REMEMBERED, workspace.toString()).stream()
                .findFirst()
                .map(row -> json.parse(row.getChecks()).each(Check::from))
                .orElse(List.of());
    }

    @Override
    public void remember(Path workspace, List<Check> checks) {
        sql.upsert(
                new RememberedChecksRecord(
                        workspace.toString(),
                        json.write(Json.of(checks.stream().map(Check::toJson).toList()))),
                List.of(REMEMBERED_CHECKS.WORKSPACE));
    }

    private List<JobRecord> newestWhere(Condition condition, int limit) {
        return sql.dsl()
                .selectFrom(JOB)
                .where(condition)
                .orderBy(JOB.NUMBER.desc())
                .limit(limit)
                .fetch(row -> job(new JobId(row.getId()), json.parse(row.getBody())));
    }

    private static JobRecord job(JobId id, Json body) {
        return new JobRecord(
                id,
                new ConversationId(body.get("conversation").text()),
                Path.of(body.get("workspace").text()),
                Instant.ofEpochMilli(body.get("created").longOr(0)),
                body.get("goal").text(),
                body.get("until_approved").isTrue(),
                body.get("protected").each(Json::text),
                new JobRecord.Wakes(
                        (int) body.get("wakes").longOr(0), body.get("progress").longOr(0)));
    }
}
