package dev.deskproof.cli.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;

/** Standard input. */
public record Input(InputStream stream, boolean isTerminal) {
    private static final int MOST_PIPED_BYTES = 16 << 20;
    private static final Duration QUIET_BEFORE_HINT = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(50);

    /** All that is piped in; empty on a terminal. If none arrives for a while, says what it is waiting for. */
    public String piped(Screen err) throws IOException, InterruptedException {
        if (isTerminal) {
            return "";
        }
        var reading = new FutureTask<>(() -> stream.readNBytes(MOST_PIPED_BYTES + 1));
        Thread thread = Thread.ofPlatform().daemon().start(reading);
        if (!thread.join(QUIET_BEFORE_HINT)) {
            err.print(Line.of(Tone.DIM, "Waiting for standard input to end. If there is none, add </dev/null."));
            thread.join();
        }
        if (reading.state() == Future.State.FAILED) {
            throw new IOException("Cannot read standard input", reading.exceptionNow());
        }
        if (reading.resultNow().length > MOST_PIPED_BYTES) {
            throw new ProblemException(
                    "More than 16 MB was piped in.", "Save it in the workspace and name the file in the task.");
        }
        return new String(reading.resultNow(), UTF_8);
    }

    /**
     * The next line that the user types. What they typed before being asked is dropped, so it cannot pass for an answer.
     * Empty if the answer stops being wanted, or the input ends.
     */
    public Optional<String> nextLine(BooleanSupplier wanted) throws IOException, InterruptedException {
        stream.readNBytes(stream.available());
        while (stream.available() == 0) {
            if (!wanted.getAsBoolean()) {
                return Optional.empty();
            }
            Thread.sleep(POLL);
        }
        return new String(stream.readNBytes(stream.available()), UTF_8).lines().findFirst();
    }
}
