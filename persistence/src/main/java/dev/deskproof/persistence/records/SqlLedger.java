package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.LEDGER;
import static dev.deskproof.persistence.schema.Tables.PROPOSAL;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.ledger.LedgerRecords;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.tables.records.LedgerRecord;
import dev.deskproof.persistence.schema.tables.records.ProposalRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jooq.Condition;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

record SqlLedger(Sql sql, JsonCodec json) implements LedgerRecords {
    private static final String NO_ORIGIN = "";
    private static final String NO_JOB = "";

    @Override
    public Requirement add(Requirement entry, Path workspace, @Nullable ConversationId origin) {
        long last = sql.dsl()
                .select(DSL.max(LEDGER.NUMBER))
                .from(LEDGER)
                .fetchOptional(0, Long.class)
                .orElse(0L);
        Requirement numbered = entry.numbered(new Requirement.Id(last + 1));
        append(numbered, workspace.toString(), origin == null ? NO_ORIGIN : origin.value());
        return numbered;
    }

    @Override
    public void restate(Requirement entry) {
        LedgerRecord earlier = firstRow(entry.id());
        append(entry, earlier.getWorkspace(), earlier.getOrigin());
    }

    @Override
    public Optional<Requirement> find(Requirement.Id id) {
        return standing(LEDGER.NUMBER.eq(id.value())).stream().findFirst();
    }

    @Override
    public Path workspaceOf(Requirement.Id id) {
        return Path.of(firstRow(id).getWorkspace());
    }

    @Override
    public List<Requirement> in(Path workspace) {
        return standing(LEDGER.WORKSPACE.eq(workspace.toString()));
    }

    @Override
    public List<Requirement> around(Path workspace, ConversationId origin) {
        return standing(LEDGER.WORKSPACE.eq(workspace.toString()).and(LEDGER.ORIGIN.in(NO_ORIGIN, origin.value())));
    }

    @Override
    public List<Requirement> proposed() {
        var current = DSL.select(PROPOSAL.NUMBER)
                .from(PROPOSAL)
                .where(PROPOSAL.JOB_ID.in(SqlJobs.openIds().union(DSL.select(DSL.inline(NO_JOB)))));
        return standing(LEDGER.NUMBER.in(current));
    }

    private void append(Requirement entry, String workspace, String origin) {
        sql.insert(new LedgerRecord(null, entry.id().value(), workspace, origin, json.write(entry.toJson())));
        sql.dsl()
                .deleteFrom(PROPOSAL)
                .where(PROPOSAL.NUMBER.eq(entry.id().value()))
                .execute();
        if (entry.status() == Requirement.Status.PROPOSED) {
            sql.insert(new ProposalRecord(
                    entry.id().value(), entry.scope().ofJob().map(JobId::value).orElse(NO_JOB)));
        }
    }

    private LedgerRecord firstRow(Requirement.Id id) {
        return sql.dsl()
                .selectFrom(LEDGER)
                .where(LEDGER.NUMBER.eq(id.value()))
                .limit(1)
                .fetchSingle();
    }

    /** The last row of each entry. */
    private List<Requirement> standing(Condition condition) {
        var last = new TreeMap<Long, LedgerRecord>();
        sql.dsl()
                .selectFrom(LEDGER)
                .where(condition)
                .fetch()
                .forEach(row -> last.merge(
                        row.getNumber(), row, (one, other) -> one.getSequence() > other.getSequence() ? one : other));
        return last.values().stream()
                .map(row -> Requirement.from(json.parse(row.getBody())))
                .toList();
    }
}
