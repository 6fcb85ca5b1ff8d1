package dev.deskproof.persistence.database;

import java.nio.file.Path;
import java.util.function.Function;

/** One connection that writes and one that reads, on a database in WAL mode. */
public final class Database implements AutoCloseable {
    private static final int PAGES_PER_CHECKPOINT = 400;

    private final Link writer;
    private final Link reader;
    private final Migrations migrations;
    private final LateSync lateSync;

    /** Opens the file and brings its schema up to date. */
    public Database(Path file) {
        this(file, Migrations.bundled(file));
    }

    Database(Path file, Migrations migrations) {
        this.migrations = migrations;
        this.lateSync = new LateSync(file.resolveSibling(file.getFileName() + "-wal"));
        this.writer = new Link(file, "BEGIN IMMEDIATE");
        try {
            migrations.apply(writer);
            this.reader = new Link(file, "BEGIN");
            reader.execute("PRAGMA query_only = ON");
        } catch (RuntimeException e) {
            writer.close();
            throw e;
        }
    }

    /** Durable when it returns if synced, and else soon after. Refused once another process has migrated the database. */
    public <T> T write(Function<Sql, T> work, boolean synced) {
        T result = writer.inTransaction(
                sql -> {
                    migrations.requireKnown(writer.version());
                    return work.apply(sql);
                },
                synced);
        if (!synced) {
            lateSync.schedule();
        }
        return result;
    }

    /** While the disk is short of room, copying the log into the database would take what commits need. */
    public void allowCheckpoints(boolean allowed) {
        writer.execute("PRAGMA wal_autocheckpoint = " + (allowed ? PAGES_PER_CHECKPOINT : 0));
    }

    public <T> T read(Function<Sql, T> work) {
        return reader.inTransaction(work);
    }

    @Override
    public void close() {
        try (writer) {
            lateSync.run();
            reader.close();
        }
    }
}
