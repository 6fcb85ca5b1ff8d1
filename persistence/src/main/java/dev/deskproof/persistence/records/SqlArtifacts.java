package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.ARTIFACT;
import static dev.deskproof.persistence.schema.Tables.SPAN;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.artifact.ArtifactRecords;
import dev.deskproof.core.artifact.Span;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.tables.records.ArtifactRecord;
import dev.deskproof.persistence.schema.tables.records.SpanRecord;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jooq.Condition;

record SqlArtifacts(Sql sql, JsonCodec json) implements ArtifactRecords {
    private static final long STILL_LASTS = Long.MAX_VALUE;

    @Override
    public void add(Path workspace, Artifact artifact) {
        sql.insert(new ArtifactRecord(
                null, artifact.run().value(), workspace.toString(), artifact.path(), json.write(artifact.toJson())));
    }

    @Override
    public List<Artifact> of(Collection<RunId> runs) {
        return artifacts(ARTIFACT.RUN_ID.in(runs.stream().map(RunId::value).toList()));
    }

    @Override
    public List<Artifact> versions(Path workspace, String path) {
        return artifacts(ARTIFACT.WORKSPACE.eq(workspace.toString()).and(ARTIFACT.PATH.eq(path)));
    }

    @Override
    public void begin(Span span) {
        sql.insert(new SpanRecord(
                span.run().value(),
                (long) span.first().number(),
                span.workspace().toString(),
                span.began(),
                STILL_LASTS,
                span.since().toEpochMilli(),
                span.from().id().value(),
                null,
                omissions(span)));
    }

    @Override
    public boolean end(Span span) {
        return sql.dsl()
                        .update(SPAN)
                        .set(SPAN.ENDED, new SqlJournal(sql, json).last())
                        .set(SPAN.TO_SNAPSHOT, requireNonNull(span.to()).value())
                        .set(SPAN.OMISSIONS, omissions(span))
                        .where(
                                SPAN.RUN_ID.eq(span.run().value()),
                                SPAN.BEGAN.eq(span.began()),
                                SPAN.ENDED.eq(STILL_LASTS))
                        .execute()
                > 0;
    }

    @Override
    public List<Span> spansOf(RunId run) {
        return spans(SPAN.RUN_ID.eq(run.value()));
    }

    @Override
    public List<Span> lastingSince(long position) {
        return spans(SPAN.ENDED.ge(position));
    }

    private String omissions(Span span) {
        return json.write(
                Json.of(span.from().omissions().stream().map(Omission::toJson).toList()));
    }

    private List<Artifact> artifacts(Condition condition) {
        return sql.dsl()
                .selectFrom(ARTIFACT)
                .where(condition)
                .orderBy(ARTIFACT.ID)
                .fetch(row -> Artifact.from(json.parse(row.getBody())));
    }

    private List<Span> spans(Condition condition) {
        return sql.dsl()
                .selectFrom(SPAN)
                .where(condition)
                .orderBy(SPAN.BEGAN)
                .fetch(row -> new Span(
                        new EffectId(
                                new RunId(row.getRunId()), row.getFirstEffect().intValue()),
                        Path.of(row.getWorkspace()),
                        row.getBegan(),
                        Instant.ofEpochMilli(row.getSince()),
                        new Snapshot(
                                new SnapshotId(row.getFromSnapshot()),
                                json.parse(row.getOmissions()).each(Omission::from)),
                        row.getToSnapshot() == null ? null : new SnapshotId(row.getToSnapshot())));
    }
}
