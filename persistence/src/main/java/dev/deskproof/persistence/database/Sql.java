package dev.deskproof.persistence.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.InsertValuesStepN;
import org.jooq.Record;
import org.jooq.SQLDialect;
import org.jooq.Table;
import org.jooq.TableRecord;
import org.jooq.conf.Settings;
import org.jooq.exception.DataAccessException;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * The way to the database inside a transaction: plain jOOQ for most work, and kept statements for what runs at every
 * step, where rendering and preparing would cost more than the commit.
 */
public final class Sql {
    private static final Map<Table<?>, String> INSERTS = new ConcurrentHashMap<>();
    private static final Map<Table<?>, String> UPSERTS = new ConcurrentHashMap<>();

    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private @Nullable DSLContext dsl;

    Sql(Connection connection) {
        this.connection = connection;
    }

    public DSLContext dsl() {
        if (dsl == null) {
            dsl = DSL.using(
                    connection,
                    SQLDialect.SQLITE,
                    new Settings().withExecuteLogging(false).withFetchWarnings(false));
        }
        return dsl;
    }

    /** Inserts a row, and returns its key if that is generated. */
    public long insert(TableRecord<?> row) {
        String text = INSERTS.computeIfAbsent(
                row.getTable(), table -> insertInto(table).getSQL());
        try {
            bound(text, row.size(), row::get).executeUpdate();
            try (ResultSet key = prepared("SELECT last_insert_rowid()").executeQuery()) {
                return key.getLong(1);
            }
        } catch (SQLException e) {
            throw new DataAccessException(text, e);
        }
    }

    /** Inserts a row, or updates the one that has its key. */
    public void upsert(TableRecord<?> row, List<Field<?>> key) {
        String text = UPSERTS.computeIfAbsent(
                row.getTable(),
                table -> insertInto(table)
                        .onConflict(key)
                        .doUpdate()
                        .setNonConflictingKeyToExcluded()
                        .getSQL());
        try {
            bound(text, row.size(), row::get).executeUpdate();
        } catch (SQLException e) {
            throw new DataAccessException(text, e);
        }
    }

    /** Runs a statement that returns no rows, and gives the number that it changed. */
    public int execute(Compiled<?> statement, Object... values) {
        try {
            return bound(statement.text(), values.length, i -> values[i]).executeUpdate();
        } catch (SQLException e) {
            throw new DataAccessException(statement.text(), e);
        }
    }

    public <R extends Record> List<R> fetch(Compiled<R> query, Object... values) {
        return map(query, Function.identity(), values);
    }

    public <R extends Record, T> List<T> map(Compiled<R> query, Function<R, T> mapper, Object... values) {
        try (ResultSet rows = bound(query.text(), values.length, i -> values[i]).executeQuery()) {
            var records = new ArrayList<T>();
            while (rows.next()) {
                R record = query.table().newRecord();
                Field<?>[] columns = record.fields();
                for (int i = 0; i < columns.length; i++) {
                    set(record, columns[i], rows.getObject(i + 1));
                }
                records.add(mapper.apply(record));
            }
            return records;
        } catch (SQLException e) {
            throw new DataAccessException(query.text(), e);
        }
    }

    private static <T> void set(Record record, Field<T> column, @Nullable Object value) {
        record.set(column, column.getType().cast(value instanceof Integer small ? (Object) small.longValue() : value));
    }

    private static InsertValuesStepN<?> insertInto(Table<?> table) {
        List<Field<?>> columns = List.of(table.fields());
        return Compiled.RENDERER
                .insertInto(table, columns)
                .values(columns.stream().map(DSL::param).toList());
    }

    private PreparedStatement bound(String text, int count, IntFunction<@Nullable Object> values) throws SQLException {
        PreparedStatement statement = prepared(text);
        for (int i = 0; i < count; i++) {
            statement.setObject(i + 1, values.apply(i));
        }
        return statement;
    }

    PreparedStatement prepared(String text) throws SQLException {
        PreparedStatement statement = statements.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            statements.put(text, statement);
        }
        return statement;
    }

    void forgetStatements() throws SQLException {
        List<PreparedStatement> kept = List.copyOf(statements.values());
        statements.clear();
        for (PreparedStatement statement : kept) {
            statement.close();
        }
    }
}
