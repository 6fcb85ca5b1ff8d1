package dev.deskproof.persistence.snapshots;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingDeque;
import org.jspecify.annotations.Nullable;

/**
 * Lists the folders that a scan will come to on a second thread, since most of a scan is waiting for the file system. It
 * starts with the last of them, so the two seldom wait for each other.
 */
final class Lookahead implements AutoCloseable {
    private static final int WORTH_A_THREAD = 400;
    private static final int MOST_FOLDERS = 200;
    private static final int MOST_NAMES = 500;

    /** A folder's names, and the stats of as many as are known. */
    record Survey(Map<String, Path> names, Map<String, Stat> stats) {}

    private final Map<Path, FutureTask<Optional<Survey>>> offered = new HashMap<>();
    private final BlockingDeque<Runnable> waiting = new LinkedBlockingDeque<>();
    private final @Nullable Thread thread;

    Lookahead(int expectedEntries) {
        this.thread = expectedEntries < WORTH_A_THREAD
                ? null
                : Thread.ofPlatform().daemon().name("snapshot-lookahead").start(this::work);
    }

    /** Takes on those of a folder's names that were wholly covered folders last time. */
    void offer(Folder parent, Map<String, Path> names, Map<String, Entry> known) throws IOException {
        if (thread == null) {
            return;
        }
        for (Map.Entry<String, Path> named : names.entrySet()) {
            Entry before = known.get(named.getKey());
            if (before != null
                    && before.stat().isFolder()
                    && before.gap() == Gap.NONE
                    && offered.size() < MOST_FOLDERS) {
                // Opened here, so that the other thread only reads its state.
                parent.open();
                Folder folder = parent.child(named.getValue());
                var task = new FutureTask<>(() -> survey(folder));
                offered.put(folder.path(), task);
                waiting.add(task);
            }
        }
    }

    /** Empty if the scan must look for itself, which also finds out what went wrong here. */
    Optional<Survey> claim(Folder folder) throws InterruptedException {
        FutureTask<Optional<Survey>> task = offered.remove(folder.path());
        try {
            return task == null || waiting.remove(task) ? Optional.empty() : task.get();
        } catch (ExecutionException e) {
            return Optional.empty();
        }
    }

    private static Optional<Survey> survey(Folder folder) throws IOException {
        try (folder) {
            Optional<Map<String, Path>> names = folder.names(MOST_NAMES);
            var stats = new HashMap<String, Stat>();
            for (Map.Entry<String, Path> named : names.orElse(Map.of()).entrySet()) {
                stats.put(named.getKey(), folder.stat(named.getValue()));
            }
            return names.map(all -> new Survey(all, stats));
        }
    }

    private void work() {
        try {
            while (true) {
                waiting.takeLast().run();
            }
        } catch (InterruptedException ignored) {
            // The scan is over.
        }
    }

    @Override
    public void close() {
        if (thread != null) {
            thread.interrupt();
        }
    }
}
