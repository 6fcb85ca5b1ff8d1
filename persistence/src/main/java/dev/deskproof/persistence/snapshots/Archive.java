package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/**
 * A connection to one workspace's SQLite file, for one thread and one operation. Closing it drops what was not
 * committed. It uses a rollback journal, since a write-ahead log would write all content twice.
 */
final class Archive implements AutoCloseable {
    private static final int FORMAT = 1;
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final Duration PAUSE = Duration.ofMillis(5);

    /** Reads the row that a result stands on. */
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Step<T> {
        T run() throws SQLException;
    }

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    Archive(Path file) {
        this.file = file;
        var config = new SQLiteConfig();
        // Waiting inside SQLite could not be interrupted.
        config.setBusyTimeout(0);
        config.setGetGeneratedKeys(false);
        config.enableFullSync(true);
        this.connection = patiently(
                () -> config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString()));
    }

    /** From here on, no other connection writes. Nothing reaches the disk unless something is changed. */
    void beginWriting() {
        execute("PRAGMA synchronous = EXTRA");
        if (format() == 0) {
            execute("PRAGMA auto_vacuum = FULL");
        }
        execute("BEGIN IMMEDIATE");
        if (format() == 0) {
            execute(Texts.of(Archive.class, "1.sql"));
        }
    }

    /** From here on, no other connection commits. */
    void beginReading() {
        if (format() == 0) {
            beginWriting();
            commit();
        }
        execute("BEGIN");
        format();
    }

    void commit() {
        execute("COMMIT");
    }

    long number(String query, Object... values) {
        List<Long> found = rows(query, row -> row.getLong(1), values);
        return found.isEmpty() ? 0 : found.getFirst();
    }

    <T> List<T> rows(String query, Row<T> mapper, Object... values) {
        return patiently(() -> {
            try (ResultSet rows = bound(query, values).executeQuery()) {
                var found = new ArrayList<T>();
                while (rows.next()) {
                    found.add(mapper.read(rows));
                }
                return found;
            }
        });
    }

    void update(String statement, Object... values) {
        patiently(() -> bound(statement, values).executeUpdate());
    }

    private long format() {
        long format = number("PRAGMA user_version");
        if (format > FORMAT) {
            throw new ProblemException(
                    file + " has format " + format + ", from a newer Deskproof; this one knows up to " + FORMAT + ".",
                    "Use the newer version. Nothing was changed.");
        }
        return format;
    }

    private void execute(String script) {
        patiently(() -> {
            try (var statement = connection.createStatement()) {
                return statement.executeUpdate(script);
            }
        });
    }

    private PreparedStatement bound(String text, Object... values) throws SQLException {
        PreparedStatement statement = statements.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            statements.put(text, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private <T> T patiently(Step<T> step) {
        long start = System.nanoTime();
        while (true) {
            try {
                return step.run();
            } catch (SQLException e) {
                if (e.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code
                        || System.nanoTime() - start > PATIENCE.toNanos()
                        || Thread.currentThread().isInterrupted()) {
                    throw explain(e);
                }
                // The driver finalises a statement that fails, and closes the others with the connection.
                statements.clear();
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    private ProblemException explain(SQLException e) {
        return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode())) {
            case SQLITE_FULL -> new DiskFullException(file, e);
            case SQLITE_BUSY ->
                new ProblemException(
                        new Problem(
                                "Another run or process is still using the snapshots in " + file + ".",
                                "Wait for it or end it, then try again."),
                        e);
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged(e);
            default -> Disk.failure(file, e);
        };
    }

    ProblemException damaged(@Nullable Throwable source) {
        return new ProblemException(
                new Problem(
                        "The snapshots in " + file + " are damaged.",
                        "Delete that file to start afresh; earlier runs in this workspace can then not be undone."),
                source);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw explain(e);
        }
    }
}
