package dev.deskproof.persistence.database;

import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jooq.exception.DataAccessException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** One connection, used by one thread at a time. SQLite's errors leave it as problems that a user can act on. */
final class Link implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ReentrantLock lock = new ReentrantLock();
    private final Path file;
    private final String begin;
    private final Connection connection;
    private final Sql sql;
    private boolean syncing = true;
    private boolean closed;

    Link(Path file, String begin) {
        this.file = file;
        this.begin = begin;
        var config = new SQLiteConfig();
        config.setBusyTimeout((int) PATIENCE.toMillis());
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enableFullSync(true);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        try {
            this.connection =
                    config.createConnection("jdbc:sqlite:" + file.toUri().toASCIIString());
        } catch (SQLException e) {
            throw explain(e);
        }
        this.sql = new Sql(connection);
    }

    <T> T inTransaction(Function<Sql, T> work) {
        return inTransaction(work, true);
    }

    /** A commit that is not synced skips the disk's flush, which the next one that is makes up for. */
    <T> T inTransaction(Function<Sql, T> work, boolean synced) {
        if (lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("Transactions do not nest");
        }
        lock.lock();
        boolean committed = false;
        try {
            if (closed) {
                throw new ProblemException("The store has been closed.", "Use the desk only until you close it.");
            }
            if (synced != syncing) {
                execute("PRAGMA synchronous = " + (synced ? "FULL" : "NORMAL"));
                syncing = synced;
            }
            sql.prepared(begin).execute();
            T result = work.apply(sql);
            sql.prepared("COMMIT").execute();
            committed = true;
            return result;
        } catch (SQLException e) {
            throw explain(e);
        } catch (DataAccessException e) {
            throw e.getCause() instanceof SQLException cause ? explain(cause) : e;
        } finally {
            if (!committed && !closed) {
                rollBack();
            }
            lock.unlock();
        }
    }

    int version() {
        try (ResultSet row = sql.prepared("PRAGMA user_version").executeQuery()) {
            return row.getInt(1);
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Runs any number of statements. */
    void execute(String script) {
        lock.lock();
        try (var statement = connection.createStatement()) {
            statement.executeUpdate(script);
        } catch (SQLException e) {
            throw explain(e);
        } finally {
            lock.unlock();
        }
    }

    /** SQLite does not wait its turn for this, and several processes may be creating the store at once. */
    void switchToWal() {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try (var statement = connection.createStatement()) {
                statement.execute("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException e) {
                if (e.getErrorCode() != SQLiteErrorCode.SQLITE_BUSY.code || System.nanoTime() - deadline > 0) {
                    throw explain(e);
                }
                LockSupport.parkNanos(Duration.ofMillis(5).toNanos());
            }
        }
    }

    private void rollBack() {
        try (var statement = connection.createStatement()) {
            // The driver finalises a statement that fails, so none that was kept can be trusted.
            sql.forgetStatements();
            statement.execute("ROLLBACK");
        } catch (SQLException alreadyRolledBack) {
            // SQLite rolls back by itself after a full disk or an I/O error.
        }
    }

    private ProblemException explain(SQLException e) {
        boolean noRoom = e.getErrorCode() == SQLiteErrorCode.SQLITE_FULL.code
                || (e instanceof SQLiteException sqlite
                        && sqlite.getResultCode() == SQLiteErrorCode.SQLITE_IOERR_SHMSIZE);
        if (noRoom) {
            return new DiskFullException(file, e);
        }
        Problem problem = switch (SQLiteErrorCode.getErrorCode(e.getErrorCode())) {
            case SQLITE_BUSY ->
                new Problem(
                        "Another process has kept " + file + " locked for a minute.",
                        "End that process, then try again.");
            case SQLITE_CORRUPT, SQLITE_NOTADB ->
                new Problem(
                        file + " is damaged, or is not a database.",
                        "Restore it from a backup, or move it away to start afresh.");
            default ->
                new Problem(
                        "The store failed: " + e.getMessage(), "Check the disk and the permissions of " + file + ".");
        };
        return new ProblemException(problem, e);
    }

    @Override
    public void close() {
        lock.lock();
        try {
            closed = true;
            connection.close();
        } catch (SQLException e) {
            throw explain(e);
        } finally {
            lock.unlock();
        }
    }
}
