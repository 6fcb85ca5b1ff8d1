package dev.deskproof.tools.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A command that has started. */
public final class Command {
    /** The status of a command that ended without one, because the shell around it was killed. */
    public static final int LOST = -1;

    private static final int KILL_ATTEMPTS = 10;
    private static final long KILL_PATIENCE_MILLIS = 100;
    private static final Semaphore STRAY_READERS = new Semaphore(512);

    private final CompletableFuture<Integer> status = new CompletableFuture<>();
    private final OutputStream output;
    private final MarkedOutput.Kind endsWith;
    private final Runnable killTree;
    private final Runnable lastResort;

    Command(OutputStream output, MarkedOutput.Kind endsWith, Runnable killTree, Runnable lastResort) {
        this.output = output;
        this.endsWith = endsWith;
        this.killTree = killTree;
        this.lastResort = lastResort;
    }

    /** The exit status, once all the command's own output has been passed on; empty if it is still running by then. */
    public OptionalInt await(Duration limit) throws InterruptedException, IOException {
        try {
            return OptionalInt.of(status.get(limit.toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            return OptionalInt.empty();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException problem) {
                throw problem;
            }
            throw new IOException("The command's output could not be kept.", e.getCause());
        }
    }

    /** Like {@link #await}, but the command is killed if it outlasts the limit or the wait is interrupted. */
    public OptionalInt finish(Duration limit) throws InterruptedException, IOException {
        try {
            return await(limit);
        } finally {
            if (!hasEnded()) {
                kill();
            }
        }
    }

    public boolean hasEnded() {
        return status.isDone();
    }

    public void whenEnded(Runnable action) {
        var unused = status.whenComplete((code, failure) -> action.run());
    }

    /** Ends the command and all that it started. Takes about a second at most, and cannot be interrupted. */
    public void kill() {
        for (int attempt = 0; attempt < KILL_ATTEMPTS; attempt++) {
            killTree.run();
            if (status.handle((code, failure) -> true)
                    .completeOnTimeout(false, KILL_PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
                    .join()) {
                return;
            }
        }
        lastResort.run();
        end(LOST);
    }

    /** Passes output on up to the next mark, which may be the command's end. Empty if the stream ends first. */
    Optional<MarkedOutput.Mark> follow(MarkedOutput stream) {
        try {
            Optional<MarkedOutput.Mark> mark = stream.copyToMark(hasEnded() ? OutputStream.nullOutputStream() : output);
            mark.filter(found -> found.kind() == endsWith).ifPresent(found -> end(found.status()));
            return mark;
        } catch (IOException | RuntimeException e) {
            killTree.run();
            status.completeExceptionally(e);
            return Optional.empty();
        }
    }

    void end(int code) {
        status.complete(code);
    }

    /** Discards what processes left in the background still write; a closed pipe would kill them. */
    static void drainStrays(InputStream in) throws IOException {
        if (STRAY_READERS.tryAcquire()) {
            try {
                in.transferTo(OutputStream.nullOutputStream());
            } finally {
                STRAY_READERS.release();
            }
        }
    }
}
