package dev.deskproof.core.stretch;

import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelContext;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.secret.Masker;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes each of a run's model calls within its budgets, and decides what a failed attempt means for the run. */
public final class ModelCalls {
    private static final int MOST_ATTEMPTS = 10;
    private static final int MOST_ATTEMPTS_IF_NEVER_REACHED = 3;
    private static final Duration FIRST_DELAY = Duration.ofMillis(500);
    private static final Duration LONGEST_DELAY = Duration.ofMinutes(1);
    private static final Duration LONGEST_ASKED_DELAY = Duration.ofDays(7);

    /** How one call ended. */
    public sealed interface Answer {
        record Given(Message.Reply reply) implements Answer {}

        /** The server would not take this request, as too long or for its content. The caller may try another. */
        record Refused(Problem problem, boolean tooLong) implements Answer {}

        /** The run has been moved on, or is to ask again. */
        record None() implements Answer {}
    }

    private final Equipment equipment;
    private final Progress progress;
    private final Model model;
    private final Masker masker;
    private final RunScope scope;
    private final Meter meter;

    ModelCalls(Equipment equipment, Progress progress, Model model, RunScope scope, Meter meter) {
        this.equipment = equipment;
        this.progress = progress;
        this.model = model;
        this.masker = new Masker(model.secrets());
        this.scope = scope;
        this.meter = meter;
    }

    /** In tokens. */
    public int window() {
        return model.contextWindow();
    }

    /** A call of the program's own, which has no tools, is not shown, and is no part of the conversation. */
    public Answer aside(String instructions, String text) {
        var message = new Message.Notice(text);
        try (var own = new RunScope()) {
            return ask(
                    new ModelRequest(instructions, List.of(), List.of(message)),
                    Tokens.in(instructions) + Tokens.in(message),
                    new Streaming(own, Progress.LiveSink.NOWHERE));
        }
    }

    /** The bot's next turn. */
    Answer turn() {
        return ask(progress.window().request(), progress.window().tokens(), new Streaming(scope, progress.sink()));
    }

    public void fail(Problem problem) {
        progress.change(change -> change.moveTo(RunState.FAILED, masked(problem)));
    }

    private Answer ask(ModelRequest request, long tokens, Streaming context) {
        Meter.Reservation reservation = meter.reserve(tokens).orElse(null);
        if (reservation == null) {
            return new Answer.None();
        }
        ModelRequest limited =
                reservation.outputLimit() == null ? request : request.limitedTo(reservation.outputLimit());
        Callable<Message.Reply> call = () -> model.answer(limited, context);
        Workers.Attempt<Message.Reply> attempt =
                progress.workers().run(List.of(call)).getFirst();
        if (attempt instanceof Workers.Attempt.Returned<Message.Reply>(var reply)) {
            meter.charge(reservation, reply.usage(), Tokens.in(reply) + Tokens.in(reply.reasoning()));
        } else if (context.streamed.get() > 0) {
            meter.charge(reservation, Usage.NONE, context.streamed.get() / Tokens.CHARACTERS);
        } else {
            meter.release(reservation);
        }
        return judge(attempt);
    }

    private Answer judge(Workers.Attempt<Message.Reply> attempt) {
        switch (attempt) {
            case Workers.Attempt.Returned<Message.Reply>(var reply) -> {
                if (progress.run().standing().failedAttempts() > 0) {
                    progress.change(change -> change.moveTo(RunState.RUNNING, null));
                }
                return new Answer.Given(reply);
            }
            case Workers.Attempt.Threw<Message.Reply>(ModelException failure) -> {
                return recover(failure);
            }
            case Workers.Attempt.Threw<Message.Reply>(ProblemException failure) -> fail(failure.problem());
            case Workers.Attempt.Threw<Message.Reply>(var bug) ->
                fail(new Problem(
                        "The model's adapter failed: " + bug + ".",
                        "Retry the run; if it fails again, mend the adapter."));
            case Workers.Attempt.CutOff<Message.Reply> cutOff -> {
                progress.workers().reset();
                progress.change(Checkpoint::pass);
            }
        }
        return new Answer.None();
    }

    private Answer recover(ModelException failure) {
        switch (failure.kind()) {
            case TRANSIENT -> retry(failure, MOST_ATTEMPTS);
            case UNREACHABLE ->
                retry(failure, progress.lastEffect() > 0 ? MOST_ATTEMPTS : MOST_ATTEMPTS_IF_NEVER_REACHED);
            case FATAL -> fail(failure.problem());
            case REJECTED, TOO_LONG -> {
                progress.change(Checkpoint::pass);
                if (progress.isRunning()) {
                    return new Answer.Refused(
                            masked(failure.problem()), failure.kind() == ModelException.Kind.TOO_LONG);
                }
            }
        }
        return new Answer.None();
    }

    /** Every retry waits on a stored timer, so a wait of hours holds no thread and outlasts a restart. */
    private void retry(ModelException failure, int mostAttempts) {
        int attempts = progress.run().standing().failedAttempts() + 1;
        Problem problem = masked(failure.problem());
        if (attempts >= mostAttempts) {
            fail(new Problem(problem.cause() + " (Tried " + attempts + " times.)", problem.remedy()));
            return;
        }
        Duration asked = min(failure.retryAfter().orElse(Duration.ZERO), LONGEST_ASKED_DELAY);
        Duration backoff = min(FIRST_DELAY.multipliedBy(1L << (attempts - 1)), LONGEST_DELAY);
        Duration jitter = Duration.ofMillis(ThreadLocalRandom.current().nextLong(1, backoff.toMillis() / 4));
        Duration delay = Collections.max(List.of(asked, backoff)).plus(jitter);
        progress.change(change -> {
            if (!change.obeyHold()) {
                change.update(change.run()
                        .with(Standing.onTimer(
                                change.now(), problem, change.now().plus(delay), attempts)));
            }
        });
    }

    private static Duration min(Duration first, Duration second) {
        return first.compareTo(second) < 0 ? first : second;
    }

    private Problem masked(Problem problem) {
        return new Problem(masker.mask(problem.cause()), masker.mask(problem.remedy()));
    }

    private final class Streaming extends ScopedContext implements ModelContext {
        private final Progress.LiveSink sink;
        private final AtomicInteger length = new AtomicInteger();
        private final AtomicInteger streamed = new AtomicInteger();

        Streaming(RunScope its, Progress.LiveSink sink) {
            super(equipment, its);
            this.sink = sink;
        }

        @Override
        public void text(String piece) {
            streamed.addAndGet(piece.length());
            sink.show(LiveFeed.Channel.TEXT, length.getAndAdd(piece.length()), piece);
        }

        @Override
        public void reasoning(String piece) {
            streamed.addAndGet(piece.length());
            sink.show(LiveFeed.Channel.REASONING, 0, piece);
        }
    }
}
