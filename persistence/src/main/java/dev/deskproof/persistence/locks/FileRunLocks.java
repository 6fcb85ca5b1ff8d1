package dev.deskproof.persistence.locks;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.store.RunLocks;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Two bytes of one file stand for each run. The first decides who owns it; the second is there to be probed, so that a
 * probe never makes a claim fail. Closing any descriptor of a file drops all of a process's POSIX locks on it, so a JVM
 * opens the file once, however many stores use it.
 */
public final class FileRunLocks implements RunLocks, AutoCloseable {
    private static final Map<Path, SharedFile> OPEN = new HashMap<>();

    private static final class SharedFile {
        final FileChannel channel;
        final Set<RunId> claimed = new HashSet<>();
        int users;

        SharedFile(Path path) throws IOException {
            channel = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
        }
    }

    private final Path path;
    private final SharedFile file;
    private final Map<RunId, List<FileLock>> mine = new HashMap<>();
    private boolean closed;

    private FileRunLocks(Path path, SharedFile file) {
        this.path = path;
        this.file = file;
    }

    public static FileRunLocks open(Path path) throws IOException {
        synchronized (OPEN) {
            SharedFile file = OPEN.get(path);
            if (file == null) {
                file = new SharedFile(path);
                OPEN.put(path, file);
            }
            file.users++;
            return new FileRunLocks(path, file);
        }
    }

    @Override
    public Optional<Claim> claim(RunId run) {
        synchronized (OPEN) {
            try {
                FileLock deciding =
                        closed || file.claimed.contains(run) ? null : file.channel.tryLock(position(run), 1, false);
                if (deciding == null) {
                    return Optional.empty();
                }
                FileLock probed = file.channel.tryLock(position(run) + 1, 1, false);
                while (probed == null) {
                    LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
                    probed = file.channel.tryLock(position(run) + 1, 1, false);
                }
                file.claimed.add(run);
                mine.put(run, List.of(probed, deciding));
                return Optional.of(() -> release(run));
            } catch (IOException e) {
                throw unusable(e);
            }
        }
    }

    @Override
    public boolean isClaimed(RunId run) {
        synchronized (OPEN) {
            if (closed || file.claimed.contains(run)) {
                return !closed;
            }
            try (FileLock probe = file.channel.tryLock(position(run) + 1, 1, true)) {
                return probe == null;
            } catch (IOException e) {
                throw unusable(e);
            }
        }
    }

    private void release(RunId run) {
        synchronized (OPEN) {
            try {
                for (FileLock lock : requireNonNullElse(mine.remove(run), List.<FileLock>of())) {
                    file.claimed.remove(run);
                    lock.release();
                }
            } catch (IOException e) {
                throw unusable(e);
            }
        }
    }

    /** Ids are random, so 61 bits of a plain hash keep them apart. */
    private static long position(RunId run) {
        long hash = run.value().chars().asLongStream().reduce(0, (sum, letter) -> sum * 131 + letter);
        return (hash & (Long.MAX_VALUE >> 2)) * 2;
    }

    private ProblemException unusable(IOException e) {
        return new ProblemException(
                new Problem("Cannot lock " + path + ": " + e + ".", "Keep the data folder on a local disk."), e);
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            if (closed) {
                return;
            }
            closed = true;
            List.copyOf(mine.keySet()).forEach(this::release);
            if (--file.users == 0) {
                OPEN.remove(path);
                try {
                    file.channel.close();
                } catch (IOException e) {
                    throw unusable(e);
                }
            }
        }
    }
}
