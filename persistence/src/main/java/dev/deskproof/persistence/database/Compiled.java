package dev.deskproof.persistence.database;

import java.util.function.Function;
import org.jooq.DSLContext;
import org.jooq.Query;
import org.jooq.Record;
import org.jooq.SQLDialect;
import org.jooq.SelectWhereStep;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** A query that runs at every step. jOOQ renders it once, and each connection prepares it once. */
public record Compiled<R extends Record>(Table<R> table, String text) {
    static final DSLContext RENDERER = DSL.using(SQLDialect.SQLITE);

    /** Any statement on a table, with values as for {@link #selectFrom}. */
    public static <R extends Record> Compiled<R> of(Table<R> table, Function<DSLContext, Query> statement) {
        return new Compiled<>(table, statement.apply(RENDERER).getSQL());
    }

    /** Selects whole rows. Each {@code DSL.param} in the query is a value to give at each use, in order. */
    public static <R extends Record> Compiled<R> selectFrom(Table<R> table, Function<SelectWhereStep<R>, Query> rest) {
        return new Compiled<>(table, rest.apply(RENDERER.selectFrom(table)).getSQL());
    }
}
