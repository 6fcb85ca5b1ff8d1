package dev.deskproof.core.store;

import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.snapshot.Snapshots;
import java.util.function.Consumer;
import java.util.function.Function;

/** Durable state, shared by every process on one host. Thread-safe. */
public interface Store extends AutoCloseable {
    /**
     * Runs the work alone among all writers, and commits it durably or, if it throws, not at all. The work may be run
     * again after a rollback, so it must do no outside I/O and change nothing but the transaction.
     *
     * @throws DiskFullException if there is no room left at all
     */
    <T> T transact(Function<Transaction, T> work);

    /**
     * Like {@link #transact}, but it does not wait for the disk. A process's death cannot lose it, and a power cut only
     * within a tenth of a second, and never once a later transaction is durable.
     */
    <T> T transactUnsynced(Function<Transaction, T> work);

    /** Runs the work on one consistent view, without holding up writers. */
    <T> T read(Function<Transaction, T> work);

    /** False from when a write had to use the store's emergency space until the disk has room again. */
    boolean hasRoom();

    RunLocks locks();

    Folders folders();

    Snapshots snapshots();

    LiveFeed live();

    JsonCodec json();

    @Override
    void close();

    /** {@link #transact} for work with no result. */
    default void change(Consumer<Transaction> work) {
        transact(tx -> {
            work.accept(tx);
            return true;
        });
    }
}
