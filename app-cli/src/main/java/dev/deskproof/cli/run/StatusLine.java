package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.view.Activity;
import dev.deskproof.core.journal.RunEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one line below a run's progress on a terminal, saying what it is doing. */
final class StatusLine implements Consumer<RunEvent>, AutoCloseable {
    private static final Duration FRAME = Duration.ofMillis(100);
    private static final String ERASE = "\r\u001b[K";

    private final Screen screen;
    private final Consumer<RunEvent> progress;
    private final Activity activity = new Activity();
    private boolean shown;
    private volatile boolean closed;

    private StatusLine(Screen screen, Consumer<RunEvent> progress) {
        this.screen = screen;
        this.progress = progress;
    }

    /** Where the screen cannot redraw a line, events are only passed on. */
    static StatusLine below(Consumer<RunEvent> progress, Screen screen, boolean wanted) {
        var status = new StatusLine(screen, progress);
        if (wanted && screen.hasColour()) {
            Thread.ofPlatform().daemon().start(status::spin);
        }
        return status;
    }

    @Override
    public synchronized void accept(RunEvent event) {
        activity.accept(event);
        if (!(event instanceof RunEvent.TextArrived || event instanceof RunEvent.ReasoningArrived)) {
            draw(null);
        }
        progress.accept(event);
    }

    private void spin() {
        while (!closed) {
            LockSupport.parkNanos(FRAME.toNanos());
            synchronized (this) {
                if (!closed && activity.isOngoing() && !activity.waitsForUser()) {
                    Line latest = Line.join(activity.latest(1, screen.width()));
                    draw(activity.status(Instant.now()).plus("  ").plus(latest));
                }
            }
        }
    }

    private void draw(@Nullable Line line) {
        if (shown || line != null) {
            screen.writer()
                    .print(ERASE
                            + (line == null
                                    ? ""
                                    : line.cutTo(screen.width() - 1).render(true)));
            screen.writer().flush();
            shown = line != null;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        draw(null);
    }
}
