package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.HOLD;

import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.hold.HoldRecords;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.format.RunFormat;
import dev.deskproof.persistence.schema.tables.records.HoldRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jooq.impl.DSL;

record SqlHolds(Sql sql) implements HoldRecords {
    private static final int AT_ONCE = 3;
    private static final Compiled<HoldRecord> ON_SCOPES = Compiled.selectFrom(
            HOLD,
            select -> select.where(
                    HOLD.SCOPE.in(DSL.param(String.class), DSL.param(String.class), DSL.param(String.class))));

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
        List<Hold.Scope> scopes = Hold.around(run);
        var holds = new ArrayList<Hold>();
        for (int from = 0; from < scopes.size(); from += AT_ONCE) {
            Object[] names = new Object[AT_ONCE];
            for (int i = 0; i < AT_ONCE; i++) {
                names[i] = RunFormat.write(scopes.get(Math.min(from + i, scopes.size() - 1)));
            }
            holds.addAll(sql.map(ON_SCOPES, SqlHolds::hold, names));
        }
        return holds;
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
