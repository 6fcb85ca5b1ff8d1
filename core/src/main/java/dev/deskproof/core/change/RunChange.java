package dev.deskproof.core.change;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.ApprovalId;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.transcript.MessageId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One run inside one transaction. Whatever changes a run goes through here, so nothing changes unjournaled. */
public final class RunChange {
    private final Transaction tx;
    private final Instant now;
    private final TreeMap<Integer, Effect> open = new TreeMap<>();
    private final Set<Integer> unsaved = new HashSet<>();
    private final List<Message> said = new ArrayList<>();
    private RunRecord run;
    private int lastEffect;
    private long lastEntry;
    private @Nullable QueuedMessage compactionWish;

    /** The part of a run that its owner keeps in memory between transactions. */
    public record Snapshot(RunRecord run, List<Effect> open, int lastEffect, long lastEntry) {}

    public RunChange(Transaction tx, Instant now, Snapshot before) {
        this.tx = tx;
        this.now = now;
        this.run = before.run();
        this.lastEffect = before.lastEffect();
        this.lastEntry = before.lastEntry();
        before.open().forEach(effect -> open.put(effect.id().number(), effect));
    }

    public static RunChange load(Transaction tx, Instant now, RunId id) {
        return new RunChange(
                tx,
                now,
                new Snapshot(
                        tx.runs().get(id), tx.effects().open(id), tx.effects().lastNumber(id), 0));
    }

    public static RunChange create(Transaction tx, RunRecord run) {
        tx.runs().add(run);
        var change = new RunChange(tx, run.created(), new Snapshot(run, List.of(), 0, 0));
        change.journal(new RunEvent.StateChanged(run.standing()));
        return change;
    }

    public Transaction tx() {
        return tx;
    }

    public Instant now() {
        return now;
    }

    public RunRecord run() {
        return run;
    }

    /** The effects that have not been settled, in the order in which they are to run. */
    public List<Effect> open() {
        return List.copyOf(open.values());
    }

    /** The messages added so far. */
    public List<Message> said() {
        return said;
    }

    public void moveTo(RunState state, @Nullable Problem reason) {
        update(run.with(Standing.of(state, now, reason)));
    }

    public void update(RunRecord changed) {
        if (changed.state() != run.state()) {
            journal(new RunEvent.StateChanged(changed.standing()));
        }
        if (!changed.plan().equals(run.plan())) {
            journal(new RunEvent.PlanChanged(changed.plan()));
        }
        tx.runs().update(changed);
        run = changed;
    }

    /** Halts the run if a hold covers it, and says whether one does. */
    public boolean obeyHold() {
        Optional<Hold> hold = tx.holds().strongestOn(run);
        hold.ifPresent(found -> moveTo(found.leaves(), found.obstacle()));
        return hold.isPresent();
    }

    /** Lifts the hold on this run alone, if there is one. */
    public void liftOwnHold() {
        tx.holds().remove(new Hold.OnRun(run.id())).ifPresent(hold -> journal(new RunEvent.HoldLifted(hold)));
    }

    public QueuedMessage queue(String text, QueuedMessage.Delivery delivery) {
        QueuedMessage message = tx.inbox().add(run.conversation(), text, delivery, QueuedMessage.Kind.WORDS);
        journal(new RunEvent.MessageQueued(message));
        return message;
    }

    public MessageId say(Message message) {
        MessageId id = append(message);
        journal(new RunEvent.MessageAdded(id, message));
        return id;
    }

    /** Delivers all steering and news, and says whether there was any. */
    public boolean deliverSteering() {
        return deliver(waiting().stream()
                .filter(message -> message.delivery() == QueuedMessage.Delivery.NEXT_STEP)
                .toList());
    }

    /** Once the bot has answered: delivers all steering or else the next queued message, and says whether there was any. */
    public boolean deliverNext() {
        return deliverSteering() || deliver(waiting().stream().limit(1).toList());
    }

    /** The user's wish for a compaction, if a delivery has come across one. It waits until it is fulfilled. */
    public @Nullable QueuedMessage compactionWish() {
        return compactionWish;
    }

    private List<QueuedMessage> waiting() {
        var forModel = new ArrayList<QueuedMessage>();
        for (QueuedMessage message : tx.inbox().waiting(run.conversation())) {
            if (message.kind() == QueuedMessage.Kind.COMPACTION) {
                compactionWish = message;
            } else {
                forModel.add(message);
            }
        }
        return forModel;
    }

    private boolean deliver(List<QueuedMessage> messages) {
        for (QueuedMessage message : messages) {
            tx.inbox().close(message.id());
            say(message.isWords() ? new Message.User(message.text()) : new Message.Notice(message.text()));
        }
        return !messages.isEmpty();
    }

    public EffectId nextEffectId() {
        return new EffectId(run.id(), lastEffect + 1);
    }

    /** Adds an open effect. It is written once, in whatever state it has reached by {@link #finish}. */
    public void propose(Effect effect) {
        lastEffect = effect.id().number();
        open.put(lastEffect, effect);
        unsaved.add(lastEffect);
    }

    /** Stores an effect that stays open. */
    public void record(Effect effect) {
        save(effect);
        open.put(effect.id().number(), effect);
        if (effect.state() != Effect.State.PROPOSED) {
            journal(new RunEvent.EffectChanged(effect, ""));
        }
    }

    /** Closes an effect in the state that it has and, unless it is an errand, tells the model. */
    public void settle(Effect effect, String text, List<Image> images) {
        Effect settled =
                effect.errand() ? effect.reporting(text) : effect.reportedIn(append(resultOf(effect, text, images)));
        save(settled);
        open.remove(effect.id().number());
        journal(new RunEvent.EffectChanged(settled, text));
    }

    public void settle(Effect effect, String text) {
        settle(effect, text, List.of());
    }

    /** Stores a described effect, and a question to the user about it. */
    public void ask(Approval.Kind kind, Effect effect) {
        record(effect);
        var approval = new Approval(
                ApprovalId.fresh(),
                kind,
                effect.id(),
                effect.errand(),
                effect.tool(),
                effect.arguments(),
                requireNonNull(effect.action()),
                now,
                null);
        tx.approvals().add(approval);
        journal(new RunEvent.ApprovalAsked(approval));
    }

    public void journal(RunEvent.Recorded event) {
        lastEntry = tx.journal().appendFor(now, run, event);
    }

    /** Writes the effects that were only proposed, and gives the run as it now is. */
    public Snapshot finish() {
        List.copyOf(unsaved).forEach(number -> save(requireNonNull(open.get(number))));
        return new Snapshot(run, open(), lastEffect, lastEntry);
    }

    private static Message resultOf(Effect effect, String text, List<Image> images) {
        String callId = effect.callId();
        return callId == null
                ? Say.CALLED_FOR_YOU.notice(effect.tool(), effect.target(), text)
                : new Message.Result(callId, text, images, effect.state() != Effect.State.SUCCEEDED);
    }

    private MessageId append(Message message) {
        said.add(message);
        return tx.transcripts().append(run.conversation(), run.id(), now, message);
    }

    private void save(Effect effect) {
        unsaved.remove(effect.id().number());
        tx.effects().save(effect);
    }
}
