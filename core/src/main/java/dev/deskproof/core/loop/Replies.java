package dev.deskproof.core.loop;

import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelContext;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.transcript.MessageId;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;

/** Gets the model's next reply, and decides what a failed attempt means for the run. */
final class Replies {
    private static final int MOST_ATTEMPTS = 10;
    private static final int MOST_ATTEMPTS_IF_NEVER_REACHED = 3;
    private static final Duration FIRST_DELAY = Duration.ofMillis(500);
    private static final Duration LONGEST_DELAY = Duration.ofMinutes(1);
    private static final Duration LONGEST_ASKED_DELAY = Duration.ofDays(7);

    private final Equipment equipment;
    private final Progress progress;
    private final Model model;
    private final Masker masker;
    private final RunScope scope;
    private final Workers workers;
    /** Messages whose images are left out to see whether they were the trouble, and what that was. */
    private final Map<MessageId, Problem> suspected = new LinkedHashMap<>();

    Replies(Equipment equipment, Progress progress, Model model, RunScope scope, Workers workers) {
        this.equipment = equipment;
        this.progress = progress;
        this.model = model;
        this.masker = new Masker(model.secrets());
        this.scope = scope;
        this.workers = workers;
    }

    /** The reply, not yet stored. Empty if there is none; the run has then been moved on, or is to be asked again. */
    Optional<Message.Reply> next() {
        ModelRequest request = progress.request();
        var context = new Streaming(progress.sink());
        Callable<Message.Reply> call = () -> model.answer(request, context);
        switch (workers.run(List.of(call)).getFirst()) {
            case Workers.Attempt.Returned<Message.Reply>(var reply) -> {
                if (progress.run().standing().failedAttempts() > 0) {
                    progress.change(change -> change.moveTo(RunState.RUNNING, null));
                }
                keepImagesWithheld();
                return Optional.of(withoutUnsafeCalls(reply));
            }
            case Workers.Attempt.Threw<Message.Reply>(ModelException failure) -> recover(failure);
            case Workers.Attempt.Threw<Message.Reply>(ProblemException failure) -> fail(failure.problem());
            case Workers.Attempt.Threw<Message.Reply>(var bug) ->
                fail(new Problem(
                        "The model's adapter failed: " + bug + ".",
                        "Retry the run; if it fails again, mend the adapter."));
            case Workers.Attempt.CutOff<Message.Reply> cutOff -> {
                workers.reset();
                progress.change(Checkpoint::pass);
            }
        }
        return Optional.empty();
    }

    private static Message.Reply withoutUnsafeCalls(Message.Reply reply) {
        return reply.ending() == Message.Ending.COMPLETE
                ? reply
                : new Message.Reply(reply.text(), reply.reasoning(), List.of(), reply.ending(), reply.usage(), null);
    }

    private void recover(ModelException failure) {
        Problem problem = failure.problem();
        switch (failure.kind()) {
            case TRANSIENT -> retry(failure, MOST_ATTEMPTS);
            case UNREACHABLE ->
                retry(failure, progress.lastEffect() > 0 ? MOST_ATTEMPTS : MOST_ATTEMPTS_IF_NEVER_REACHED);
            case REJECTED -> {
                List<MessageId> suspects = progress.imagesToSuspect(
                        suspected.keySet(),
                        problem.cause().toLowerCase(Locale.ROOT).contains("image"));
                suspects.forEach(id -> suspected.put(id, masked(problem)));
                if (suspects.isEmpty()) {
                    fail(problem);
                } else {
                    progress.reloadMessages(suspected.keySet());
                }
            }
            case TOO_LONG, FATAL -> fail(problem);
        }
    }

    /** The model answered without them, so they were the trouble. */
    private void keepImagesWithheld() {
        if (!suspected.isEmpty()) {
            progress.change(change -> {
                suspected.keySet().forEach(change.tx().transcripts()::withholdImages);
                change.journal(new RunEvent.ImagesWithheld(
                        suspected.values().iterator().next().cause()));
            });
            suspected.clear();
        }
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
                        .with(new Standing(
                                RunState.WAITING,
                                change.now(),
                                problem,
                                change.now().plus(delay),
                                attempts)));
            }
        });
    }

    private static Duration min(Duration first, Duration second) {
        return first.compareTo(second) < 0 ? first : second;
    }

    private void fail(Problem problem) {
        progress.change(change -> change.moveTo(RunState.FAILED, masked(problem)));
    }

    private Problem masked(Problem problem) {
        return new Problem(masker.mask(problem.cause()), masker.mask(problem.remedy()));
    }

    private final class Streaming extends ScopedContext implements ModelContext {
        private final Progress.LiveSink sink;
        private final AtomicInteger length = new AtomicInteger();

        Streaming(Progress.LiveSink sink) {
            super(equipment, scope);
            this.sink = sink;
        }

        @Override
        public void text(String piece) {
            sink.show(LiveFeed.Channel.TEXT, length.getAndAdd(piece.length()), piece);
        }

        @Override
        public void reasoning(String piece) {
            sink.show(LiveFeed.Channel.REASONING, 0, piece);
        }
    }
}
