package dev.deskproof.cli.chat;

import static java.util.Objects.requireNonNull;

import dev.deskproof.cli.question.Question;
import dev.deskproof.cli.question.Questions;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.cli.view.ProblemView;
import dev.deskproof.core.Follower;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the window showing one run, on a thread of its own. */
final class Display implements AutoCloseable {
    private static final Duration FRAME = Duration.ofMillis(50);

    private final Shell shell;
    private final Window window;
    private final Supplier<Mode> mode;
    private final Thread painter;
    private LiveView view;
    private @Nullable Run run;
    private @Nullable Follower follower;
    private boolean leaving;
    private volatile boolean closed;

    Display(Shell shell, Window window, Supplier<Mode> mode) {
        this.shell = shell;
        this.window = window;
        this.mode = mode;
        this.view = new LiveView(shell.desk(), window::width);
        this.painter = Thread.ofPlatform().daemon().name("deskproof-display").unstarted(this::paintUntilClosed);
    }

    void start() {
        paint();
        painter.start();
    }

    /** Shows a run from its first event, or nothing. */
    synchronized void show(@Nullable Run next) {
        leaving = true;
        paint();
        leaving = false;
        if (follower != null) {
            follower.close();
        }
        run = next;
        follower = next == null ? null : next.follow(0);
        view = new LiveView(shell.desk(), window::width);
        paint();
        if (next != null && next.outcome().isCutOff()) {
            view.cutOff();
        }
    }

    synchronized Optional<Approval> asked() {
        return view.asked();
    }

    synchronized Optional<Question> question() {
        return view.question();
    }

    synchronized void dropQuestion() {
        view.pose(null);
    }

    /** Brings the window up to date now. */
    synchronized void paint() {
        if (follower != null) {
            follower.drain(this::take);
        }
        List<Line> finished = view.takeFinished();
        window.showLive(view.live(Instant.now(), mode.get()));
        window.print(finished);
    }

    private void take(RunEvent event) {
        view.accept(event);
        if (event instanceof RunEvent.StateChanged(var standing)
                && standing.state().isHalted()) {
            Outcome outcome = requireNonNull(run).outcome();
            if (outcome.run().standing().equals(standing)) {
                view.add(List.of(Line.EMPTY));
                view.add(new OutcomeView(shell.desk(), outcome, window.width()).summary());
                if (!leaving) {
                    new Questions(shell.desk(), shell.user())
                            .about(outcome)
                            .ifPresentOrElse(view::pose, () -> view.add(hint(outcome)));
                }
            }
        }
    }

    private static List<Line> hint(Outcome outcome) {
        if (outcome.state() == RunState.FINISHED) {
            return outcome.files().isEmpty() ? List.of() : List.of(Line.of(Tone.DIM, "/diff · /undo · /receipt"));
        }
        return outcome.ticket().filter(ticket -> !ticket.isOpen()).isPresent()
                ? List.of()
                : List.of(Line.of(Tone.DIM, "/resume carries on, or just say what to do next."));
    }

    private void paintUntilClosed() {
        while (!closed) {
            LockSupport.parkNanos(FRAME.toNanos());
            try {
                paintUnlessClosed();
            } catch (ProblemException e) {
                window.print(closed ? List.of() : ProblemView.of(e));
                return;
            }
        }
    }

    /** The window is gone soon after the display has closed. */
    private synchronized void paintUnlessClosed() {
        if (!closed) {
            paint();
        }
    }

    @Override
    public void close() {
        closed = true;
        show(null);
    }
}
