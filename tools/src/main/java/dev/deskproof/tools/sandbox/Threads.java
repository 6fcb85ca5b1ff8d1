package dev.deskproof.tools.sandbox;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The platform threads that processes need. */
final class Threads {
    /** For blocking on pipes, which would tie up a virtual thread's carrier. */
    static final ExecutorService PIPES = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("deskproof-pipe-", 1).factory());

    /** Bubblewrap dies with the thread that started it, so this one never ends. */
    private static final ExecutorService PARENT = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("deskproof-sandbox-parent").factory());

    private Threads() {}

    /** Starts a process with exactly this environment, and its standard error merged into its output. */
    static Process spawn(List<String> command, Map<String, String> environment, Path folder) throws IOException {
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        var process = new CompletableFuture<Process>();
        PARENT.execute(() -> {
            try {
                process.complete(builder.start());
            } catch (IOException | RuntimeException e) {
                process.completeExceptionally(e);
            }
        });
        try {
            // Not interruptible, or a process could start that nobody owns.
            return process.join();
        } catch (CompletionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        }
    }

    /** Runs blocking work on a pipe thread, and waits for it no longer than the limit. */
    static <T> T await(Callable<T> work, Duration limit) throws IOException {
        try {
            return PIPES.submit(work).get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        } catch (TimeoutException e) {
            throw new IOException("no answer within " + limit.toSeconds() + " s", e);
        }
    }
}
