package dev.deskproof.system;

import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.snapshot.Snapshots;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.RunLocks;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.store.Transaction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** A real store in a program that dies at its <i>n</i>-th boundary. From then on nothing that it does has any effect. */
final class DoomedStore implements Store {
    static final class Death extends Error {}

    private final Store real;
    private final AtomicInteger boundariesLeft;
    private final ReentrantLock turn = new ReentrantLock();

    DoomedStore(Store real, int boundary) {
        this.real = real;
        this.boundariesLeft = new AtomicInteger(boundary);
    }

    /** A moment at which the program may die. */
    void boundary() {
        if (boundariesLeft.getAndDecrement() <= 0) {
            throw new Death();
        }
    }

    boolean isDead() {
        return boundariesLeft.get() < 0;
    }

    @Override
    public <T> T transact(Function<Transaction, T> work) {
        turn.lock();
        try {
            T result = real.transact(tx -> {
                T uncommitted = work.apply(tx);
                boundary();
                return uncommitted;
            });
            boundary();
            return result;
        } finally {
            turn.unlock();
        }
    }

    @Override
    public <T> T transactUnsynced(Function<Transaction, T> work) {
        return transact(work);
    }

    @Override
    public <T> T read(Function<Transaction, T> work) {
        return real.read(work);
    }

    @Override
    public boolean hasRoom() {
        return real.hasRoom();
    }

    @Override
    public RunLocks locks() {
        return real.locks();
    }

    @Override
    public Folders folders() {
        return real.folders();
    }

    @Override
    public Snapshots snapshots() {
        return real.snapshots();
    }

    @Override
    public LiveFeed live() {
        return real.live();
    }

    @Override
    public JsonCodec json() {
        return real.json();
    }

    @Override
    public void close() {
        real.close();
    }
}
