package dev.deskproof.core;

import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.board.Steering;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A handle on a stored run. It holds no state of its own, and every method works from any thread or process. */
public final class Run {
    private final Desk desk;
    private final RunId id;

    Run(Desk desk, RunId id) {
        this.desk = desk;
        this.id = id;
    }

    public RunId id() {
        return id;
    }

    /** The run as it is stored now. */
    public RunRecord record() {
        return desk.store().read(tx -> tx.runs().get(id));
    }

    public ConversationId conversation() {
        return record().conversation();
    }

    /** The job that it works on, if any. */
    public Optional<Job> job() {
        return Optional.ofNullable(record().post()).map(post -> new Job(desk, post.job()));
    }

    /** Whether another desk, in this process or another, owns the run and so carries it on. */
    public boolean isOwnedElsewhere() {
        return desk.store().locks().isClaimed(id) && !desk.dispatcher().owns(id);
    }

    /** Where the run stands now, without waiting. */
    public Outcome outcome() {
        return Outcome.of(desk, id);
    }

    /**
     * Waits until the run has finished, failed, stopped or paused, or until nothing here can move it on: it needs a
     * decision and this desk has no {@linkplain Approvals#listen listener}, or no process is working on it.
     */
    public Outcome await() throws InterruptedException {
        return await(ChronoUnit.FOREVER.getDuration()).orElseThrow();
    }

    /** Like {@link #await()}, but empty if the time passes first. The run goes on. */
    public Optional<Outcome> await(Duration most) throws InterruptedException {
        try (var watching = new Watching(desk, id)) {
            return watching.untilRest(TimeUnit.NANOSECONDS.convert(most), null);
        }
    }

    /**
     * A way to take the run's events on the calling thread.
     *
     * @param after where to begin: 0 for the run's first event, or an earlier {@link History#position}
     */
    public Follower follow(long after) {
        return new Follower(desk, id, after);
    }

    /**
     * Delivers the run's events from its first, in order, on a thread of its own, until the run has finished or the
     * subscription is closed. A slow listener never slows the run; one that throws is logged and carries on.
     */
    public Subscription subscribe(Consumer<? super RunEvent> listener) {
        return EventSubscription.start(desk, id, listener);
    }

    /** Stops the run at once and ends all that it started. It stays stopped until resumed. Does not wait. */
    public void stop() {
        new Holds(desk).place(new Hold.OnRun(id), Hold.Kind.STOP);
    }

    /** Lets the current reply or effect complete, then holds the run until resumed. Does not wait. */
    public void pause() {
        new Holds(desk).place(new Hold.OnRun(id), Hold.Kind.PAUSE);
    }

    /**
     * Carries on after a stop, pause or crash, retries a failed run, or cuts a timer short. Nothing is repeated. In a job it
     * resumes all the runs, and lets tickets that failed their checks be tried again.
     *
     * @return this run or, if it works for another, the one that the user started
     * @throws ProblemException if the run has finished, its conversation has moved on, a wider hold covers it, or this
     *     desk lacks its model or tools
     */
    public Run resume() {
        return resume(false);
    }

    /** Like {@link #resume}, but sends the conversation to this desk's model even if the run began with another. */
    public Run resumeSwitchingModel() {
        return resume(true);
    }

    /**
     * Decides ahead of {@link #resume} what happens to an outside effect that a crash or a stop cut off. Does nothing if
     * there is none. Without this, the resumed run asks.
     *
     * @param decision {@link Decision#retry} or {@link Decision#skip}
     */
    public void settleUnknown(Decision decision, String by) {
        new Resuming(desk, id).settleUnknown(decision, by);
    }

    /**
     * Says something that the model reads at its next step.
     *
     * @throws ProblemException if the run has finished; {@linkplain Task#continuing continue} the conversation instead
     */
    public QueuedMessage steer(String text) {
        return send(text, QueuedMessage.Delivery.NEXT_STEP);
    }

    /** Like {@link #steer}, but the model reads it only once it has answered, and then goes on in this run. */
    public QueuedMessage queue(String text) {
        return send(text, QueuedMessage.Delivery.AFTER_ANSWER);
    }

    /** The steering and queued messages that the model has not seen, oldest first. */
    public List<QueuedMessage> queued() {
        return desk.store().read(tx -> tx.inbox().waiting(tx.runs().get(id).conversation())).stream()
                .filter(QueuedMessage::isWords)
                .toList();
    }

    /** Withdraws a message. False if it is too late. */
    public boolean takeBack(QueuedMessage.Id message) {
        return desk.change(id, change -> Steering.takeBack(change, message));
    }

    private QueuedMessage send(String text, QueuedMessage.Delivery delivery) {
        QueuedMessage message = desk.change(id, change -> {
            Resuming.requireCurrent(change.tx(), id);
            return Steering.queue(change, Task.checked(text), delivery);
        });
        noticed();
        return message;
    }

    /** Has its owner, if that is this desk, look at it again now. */
    Run noticed() {
        desk.dispatcher().reconsider(id);
        return this;
    }

    private Run resume(boolean switchModel) {
        RunId lead = record().lead();
        new Resuming(desk, lead).resume(switchModel);
        return lead.equals(id) ? this : new Run(desk, lead);
    }

    @Override
    public String toString() {
        return "Run " + id;
    }
}
