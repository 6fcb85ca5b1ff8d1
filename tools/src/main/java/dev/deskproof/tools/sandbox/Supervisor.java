package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Talks to {@code supervisor.sh}, the first process of a bubblewrap sandbox. That keeps one fresh bash waiting, on a
 * pair of pipes of its own which this side opens through {@code /proc}. So a command costs one write, and what an earlier
 * command left running cannot write into a later one's output.
 */
final class Supervisor {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private static final Duration LULL = Duration.ofMillis(2);

    /** Any pipe takes this much without blocking. */
    private static final int PIPE_BUFFER = 4096;

    private final Process bubblewrap;
    private final ProcessHandle process;
    private final MarkedOutput.Marks marks;
    private final BlockingQueue<Optional<Spare>> spares = new LinkedBlockingQueue<>();
    private final Semaphore demand = new Semaphore(0);
    private volatile boolean closed;

    /** A waiting bash. Its command is set once: by whoever uses it, or to nothing if it dies first. */
    private record Spare(OutputStream input, CompletableFuture<Optional<Command>> command) {}

    Supervisor(Process bubblewrap, ProcessHandle process, MarkedOutput.Marks marks) {
        this.bubblewrap = bubblewrap;
        this.process = process;
        this.marks = marks;
        Threads.PIPES.execute(this::attendSpare);
    }

    Command start(String line, OutputStream output, boolean detached) throws IOException, InterruptedException {
        var lineage = new Lineage();
        var kind = detached ? MarkedOutput.Kind.DETACHED : MarkedOutput.Kind.SHELL;
        var command = new Command(output, kind, lineage::kill, this::close);
        String script = detached ? Scripts.detached(line, marks) + "exit\n" : Scripts.foreground(line);
        byte[] bytes = (lineage.tagging() + script).getBytes(UTF_8);
        Spare spare = nextSpare();
        while (!spare.command().complete(Optional.of(command))) {
            Threads.PIPES.execute(this::attendSpare);
            spare = nextSpare();
        }
        OutputStream input = spare.input();
        if (bytes.length <= PIPE_BUFFER) {
            feed(input, bytes);
        } else {
            Threads.PIPES.execute(() -> feed(input, bytes));
        }
        return command;
    }

    boolean isAlive() {
        return !closed && bubblewrap.isAlive();
    }

    /** The kernel ends every process in a sandbox along with its first. */
    void close() {
        closed = true;
        process.destroyForcibly();
        spares.add(Optional.empty());
        bubblewrap
                .onExit()
                .completeOnTimeout(bubblewrap, 2, TimeUnit.SECONDS)
                .join()
                .destroyForcibly();
    }

    private Spare nextSpare() throws IOException, InterruptedException {
        demand.release();
        Optional<Spare> spare = spares.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        demand.drainPermits();
        if (spare == null || spare.isEmpty()) {
            close();
            throw new IOException("The sandbox ended before the command started. Try again.");
        }
        return spare.get();
    }

    private static void feed(OutputStream input, byte[] script) {
        try (input) {
            input.write(script);
        } catch (IOException e) {
            // The bash was killed, which its exit status will say.
        }
    }

    /** Lets the run store its result and ask the model first, so that a bash starts while the model thinks. */
    private void attendSpareAfterLull() {
        try {
            demand.tryAcquire(LULL.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        attendSpare();
    }

    /** Asks for the next bash, then reads its output for as long as anything writes to it. */
    private void attendSpare() {
        String descriptors = "/proc/" + process.pid() + "/fd/";
        try {
            InputStream answers = bubblewrap.getInputStream();
            // Scripts written for containers log to /proc/1/fd/1, which is this stream.
            answers.readNBytes(answers.available());
            bubblewrap.getOutputStream().write('\n');
            bubblewrap.getOutputStream().flush();
            if (answers.read() < 0) {
                throw new EOFException();
            }
            try (var output = new BufferedInputStream(new FileInputStream(descriptors + 3));
                    var input = new FileOutputStream(descriptors + 4)) {
                var spare = new Spare(input, new CompletableFuture<>());
                var marked = new MarkedOutput(output, marks);
                spares.add(Optional.of(spare));
                Optional<Command> command = awaitUse(spare, output);
                if (command.isPresent()) {
                    follow(command.get(), marked);
                    Command.drainStrays(output);
                }
            }
        } catch (IOException e) {
            close();
        }
    }

    /** Empty if the bash ends unused. What it says before its use, such as a warning about the locale, is dropped. */
    private static Optional<Command> awaitUse(Spare spare, BufferedInputStream output) throws IOException {
        output.mark(1);
        for (int next = output.read(); next >= 0; next = output.read()) {
            if (next == MarkedOutput.FIRST_BYTE || spare.command().isDone()) {
                output.reset();
                break;
            }
            output.mark(1);
        }
        spare.command().complete(Optional.empty());
        return spare.command().join();
    }

    private void follow(Command command, MarkedOutput output) {
        boolean shellEnded = false;
        while (!shellEnded || !command.hasEnded()) {
            Optional<MarkedOutput.Mark> mark = command.follow(output);
            if (mark.isEmpty()) {
                if (!shellEnded) {
                    close();
                }
                command.end(Command.LOST);
                return;
            }
            if (mark.get().kind() == MarkedOutput.Kind.SHELL) {
                shellEnded = true;
                Threads.PIPES.execute(this::attendSpareAfterLull);
            }
        }
    }
}
