package dev.deskproof.tools.sandbox;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.workspace.PathPolicy;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The shells of one run. Closing it ends every process that the run's commands started. */
public final class RunShells implements AutoCloseable {
    private final Platform platform = Platform.current();
    private final Set<Shell> open = ConcurrentHashMap.newKeySet();
    private final ReentrantLock lock = new ReentrantLock();
    private volatile boolean closed;
    private volatile @Nullable Shell sandbox;
    private @Nullable Shell unsandboxed;
    private @Nullable Problem obstacle;
    private List<PathPolicy.Zone> zones = List.of();
    private final AtomicBoolean restarted = new AtomicBoolean();

    public static RunShells of(ToolContext run) {
        return run.runScoped(RunShells.class, RunShells::new);
    }

    /** Why this run has no sandbox, if it has none. The first call finds out by starting it, for commands to use. */
    public Optional<Problem> obstacle(ToolContext run) throws InterruptedIOException {
        lock.lock();
        try {
            // Once a sandbox has worked, a failure is an error: no command can talk its way out by breaking it.
            if (sandbox == null && obstacle == null) {
                obstacle = platform.plainObstacle(run).orElse(null);
                if (obstacle == null) {
                    soundSandbox(run);
                }
            }
        } catch (IOException e) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            obstacle = platform.failedStart(e, run);
        } finally {
            lock.unlock();
        }
        return Optional.ofNullable(obstacle);
    }

    /**
     * Starts a command, whose output and errors go to the stream until it ends.
     *
     * @param detached whether further commands may start before this one ends
     */
    public Command start(String line, Confinement confinement, boolean detached, OutputStream output, ToolContext run)
            throws IOException, InterruptedException {
        lock.lockInterruptibly();
        try {
            return switch (confinement) {
                case PROXIED -> soundSandbox(run).start(line, output, detached);
                case DIRECT -> {
                    Shell own = adopt(platform.openSandbox(run, Optional.empty()));
                    Command command = own.start(line, output, false);
                    command.whenEnded(() -> discard(own));
                    yield command;
                }
                case NONE -> {
                    if (unsandboxed == null) {
                        unsandboxed = adopt(platform.openUnsandboxed(run));
                    }
                    yield unsandboxed.start(line, output, detached);
                }
            };
        } finally {
            lock.unlock();
        }
    }

    /** Whether the lasting sandbox was replaced since the last call, which ended what ran in it. */
    public boolean takeRestarted() {
        return restarted.getAndSet(false);
    }

    /** The hosts refused since the last call. */
    public List<Grant> takeRefusedHosts() {
        Shell current = sandbox;
        return current == null ? List.of() : current.takeRefusedHosts();
    }

    private Shell soundSandbox(ToolContext run) throws IOException {
        List<PathPolicy.Zone> wanted = run.paths().zones();
        Shell current = sandbox;
        if (current != null) {
            if (zones.equals(wanted) && current.isSound()) {
                return current;
            }
            discard(current);
            restarted.set(true);
        }
        current = adopt(platform.openSandbox(run, Optional.of(run)));
        sandbox = current;
        zones = wanted;
        return current;
    }

    /** Closing takes no lock, so that a stop never waits; a shell that opened meanwhile is closed here. */
    private Shell adopt(Shell shell) {
        open.add(shell);
        if (closed) {
            discard(shell);
            throw new ProblemException("The run has ended, so the command did not start.", "");
        }
        return shell;
    }

    private void discard(Shell shell) {
        if (open.remove(shell)) {
            shell.close();
        }
    }

    @Override
    public void close() {
        closed = true;
        open.forEach(this::discard);
    }
}
