package dev.deskproof.core.stretch;

import dev.deskproof.core.context.Lingering;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/** The things that adapters keep for one run, such as its sandbox. */
public final class RunScope implements AutoCloseable {
    private final ReentrantLock lock = new ReentrantLock();
    private final Map<Class<?>, Object> kept = new LinkedHashMap<>();
    private volatile boolean closed;

    <T> T get(Class<T> type, Supplier<? extends T> maker) {
        lock.lock();
        try {
            if (closed) {
                throw new IllegalStateException("The run has ended");
            }
            Object found = kept.get(type);
            if (found == null) {
                found = maker.get();
                kept.put(type, found);
            }
            return type.cast(found);
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void close() {
        closed = true;
        clear();
    }

    /** Ends all that is kept, such as the sandbox and its background commands. A later call gets fresh ones. */
    public void clear() {
        lock.lock();
        try {
            List.copyOf(kept.values()).reversed().forEach(RunScope::release);
            kept.clear();
        } finally {
            lock.unlock();
        }
    }

    /** Whether something that is kept, such as a background command, may still be changing files. */
    public boolean lingers() {
        lock.lock();
        try {
            return kept.values().stream()
                    .anyMatch(resource -> resource instanceof Lingering lingering && lingering.isAtWork());
        } finally {
            lock.unlock();
        }
    }

    private static void release(Object resource) {
        if (resource instanceof AutoCloseable closeable) {
            try {
                closeable.close();
            } catch (Exception e) {
                System.getLogger("dev.deskproof")
                        .log(System.Logger.Level.WARNING, "Could not release a run's resource", e);
            }
        }
    }
}
