package dev.deskproof.persistence;

import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.Snapshots;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.persistence.database.Database;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.folders.DataFolders;
import dev.deskproof.persistence.folders.OwnerOnly;
import dev.deskproof.persistence.folders.Reserve;
import dev.deskproof.persistence.json.JacksonCodec;
import dev.deskproof.persistence.live.FileLiveFeed;
import dev.deskproof.persistence.locks.FileRunLocks;
import dev.deskproof.persistence.records.SqlTransaction;
import dev.deskproof.persistence.snapshots.SqliteSnapshots;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.sqlite.util.LibraryLoaderUtil;

/** The store in a data folder. Any number of processes on one host may have the same folder open. */
public final class SqliteStore implements Store {
    private final JsonCodec json = new JacksonCodec();
    private final Database database;
    private final DataFolders folders;
    private final Reserve reserve;
    private final FileRunLocks locks;
    private final LiveFeed live;

    private SqliteStore(Path data, Database database) throws IOException {
        this.database = database;
        this.folders = new DataFolders(data);
        this.reserve = new Reserve(data.resolve("reserve"), database::allowCheckpoints);
        this.locks = FileRunLocks.open(OwnerOnly.file(data.resolve("locks")));
        this.live = new FileLiveFeed(OwnerOnly.folder(data.resolve("live")));
    }

    /**
     * Opens the store in a folder, creating or migrating it as needed.
     *
     * @throws ProblemException if the folder cannot be used, or the store is from a newer version, which is left untouched
     */
    public static SqliteStore open(Path folder) {
        try {
            CompletableFuture<?> jooq = SqlTransaction.loadAhead();
            Path data = OwnerOnly.dataFolder(folder);
            var database = new Database(OwnerOnly.file(data.resolve("deskproof.db")));
            try {
                jooq.join();
                return new SqliteStore(data, database);
            } catch (IOException | RuntimeException e) {
                database.close();
                throw e;
            }
        } catch (IOException e) {
            throw new ProblemException(
                    new Problem(
                            "Cannot use " + folder + " as the data folder: " + e + ".",
                            "Choose a folder that you can write to (DESKPROOF_HOME)."),
                    e);
        }
    }

    /** The data folder that the terminal and the desktop use: {@code DESKPROOF_HOME}, or else the platform's. */
    public static Path usualFolder(Map<String, String> environment) {
        return DataFolders.usual(environment, System.getProperty("os.name"));
    }

    /**
     * Writes SQLite's native library into a folder. A JVM started with {@code -Dorg.sqlite.lib.path=FOLDER} then loads it
     * from there, instead of unpacking a copy at each start.
     */
    public static void unpackNativeLibrary(Path folder) throws IOException {
        String name = LibraryLoaderUtil.getNativeLibName();
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(
                LibraryLoaderUtil.getNativeLibResourcePath() + "/" + name)) {
            Files.copy(library, folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    @Override
    public <T> T transact(Function<Transaction, T> work) {
        return write(work, true);
    }

    @Override
    public <T> T transactUnsynced(Function<Transaction, T> work) {
        return write(work, false);
    }

    private <T> T write(Function<Transaction, T> work, boolean synced) {
        Function<Sql, T> onRecords = sql -> work.apply(new SqlTransaction(sql, json));
        try {
            return database.write(onRecords, synced);
        } catch (DiskFullException full) {
            reserve.spend();
            return database.write(onRecords, synced);
        }
    }

    @Override
    public <T> T read(Function<Transaction, T> work) {
        return database.read(sql -> work.apply(new SqlTransaction(sql, json)));
    }

    @Override
    public boolean hasRoom() {
        return reserve.isWhole();
    }

    @Override
    public RunLocks locks() {
        return locks;
    }

    @Override
    public Folders folders() {
        return folders;
    }

    @Override
    public Snapshots snapshots() {
        return new SqliteSnapshots(folders.data().resolve("snapshots"));
    }

    @Override
    public LiveFeed live() {
        return live;
    }

    @Override
    public JsonCodec json() {
        return json;
    }

    @Override
    public void close() {
        try (locks) {
            database.close();
        }
    }
}
