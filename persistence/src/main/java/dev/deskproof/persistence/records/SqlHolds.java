package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.HOLD;

import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.hold.HoldRecords;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.format.RunFormat;
import dev.deskproof.persistence.schema.tables.records.HoldRecord;
import java.util.List;
import java.util.Optional;
import org.jooq.impl.DSL;

record SqlHolds(Sql sql, JsonCodec json) implements HoldRecords {
    private static final Compiled<HoldRecord> ON_SCOPES = Compiled.selectFrom(
            HOLD,
            select -> select.where("{0} IN (SELECT value FROM json_each({1}))", HOLD.SCOPE, DSL.param(String.class)));

    @Override
    public void put(Hold hold) {
        var row = new HoldRecord();
        row.setScope(RunFormat.write(hold.scope()));
        row.setKind(Labels.of(hold.kind()));
        row.setPlaced(hold.placed().toEpochMilli());
        sql.upsert(row, List.of(HOLD.SCOPE));
    }

    @Override
    public List<Hold> covering(RunRecord run) {
        return sql.map(
                ON_SCOPES,
                SqlHolds::hold,
                json.write(
                        Json.of(Hold.around(run).stream().map(RunFormat::write).toList())));
    }

    @Override
    public Optional<Hold> remove(Hold.Scope scope) {
        Optional<Hold> hold = sql.dsl()
                .selectFrom(HOLD)
                .where(HOLD.SCOPE.eq(RunFormat.write(scope)))
                .fetchOptional(SqlHolds::hold);
        sql.dsl().deleteFrom(HOLD).where(HOLD.SCOPE.eq(RunFormat.write(scope))).execute();
        return hold;
    }

    @Override
    public List<Hold> all() {
        return sql.dsl().selectFrom(HOLD).orderBy(HOLD.PLACED).fetch(SqlHolds::hold);
    }

    private static Hold hold(HoldRecord row) {
        return RunFormat.hold(row.getScope(), row.getKind(), row.getPlaced());
    }
}
