package dev.deskproof.persistence.database;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Flushes the write-ahead log shortly after a commit that did not wait for the disk. SQLite keeps no lock on that file. */
final class LateSync implements Runnable {
    private static final long DELAY_MILLIS = 100;

    private final Path log;
    private final AtomicBoolean due = new AtomicBoolean();

    LateSync(Path log) {
        this.log = log;
    }

    void schedule() {
        if (due.compareAndSet(false, true)) {
            CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS)
                    .execute(this);
        }
    }

    @Override
    public void run() {
        if (due.getAndSet(false)) {
            try (FileChannel channel = FileChannel.open(log, StandardOpenOption.WRITE)) {
                channel.force(false);
            } catch (IOException e) {
                // The log is gone once it has been copied into the database. Any other fault, the next durable commit
                // reports.
            }
        }
    }
}
