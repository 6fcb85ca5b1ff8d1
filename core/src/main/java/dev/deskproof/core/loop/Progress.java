package dev.deskproof.core.loop;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.conversation.Conversation;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.transcript.MessageId;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** A run as its owner knows it. Memory changes only after the store has, so the two never differ. */
final class Progress {
    private final Store store;
    private final Clock clock;
    private final LiveFeed.Writer live;
    private final Runnable pulse;
    private final Conversation conversation;
    private final List<Message> messages = new ArrayList<>();
    private volatile RunChange.Snapshot snapshot;

    Progress(Equipment equipment, RunChange.Snapshot snapshot, LiveFeed.Writer live, Runnable pulse) {
        this.store = equipment.store();
        this.clock = equipment.clock();
        this.snapshot = snapshot;
        this.live = live;
        this.pulse = pulse;
        this.conversation = store.read(
                tx -> tx.conversations().find(snapshot.run().conversation()).orElseThrow());
        reloadMessages(Set.of());
    }

    RunRecord run() {
        return snapshot.run();
    }

    Conversation conversation() {
        return conversation;
    }

    boolean isRunning() {
        return run().state() == RunState.RUNNING;
    }

    List<Effect> open() {
        return snapshot.open();
    }

    int lastEffect() {
        return snapshot.lastEffect();
    }

    ModelRequest request() {
        return new ModelRequest(conversation.system(), conversation.tools(), messages);
    }

    <T> T commit(Function<RunChange, T> work) {
        record Committed<V>(V value, RunChange.Snapshot snapshot, List<Message> said) {}
        Committed<T> committed = store.transact(tx -> {
            var change = new RunChange(tx, clock.instant(), snapshot);
            T value = work.apply(change);
            return new Committed<>(value, change.finish(), change.said());
        });
        snapshot = committed.snapshot();
        messages.addAll(committed.said());
        pulse.run();
        return committed.value();
    }

    void change(Consumer<RunChange> work) {
        commit(change -> {
            work.accept(change);
            return true;
        });
    }

    /** Where streamed text goes until the next commit. A worker that was left behind cannot pass for a later one. */
    LiveSink sink() {
        long after = snapshot.lastEntry();
        return (channel, offset, text) -> {
            live.write(new LiveFeed.Piece(after, channel, offset, text));
            pulse.run();
        };
    }

    interface LiveSink {
        void show(LiveFeed.Channel channel, int offset, String text);
    }

    /** The messages with images that the model has not yet accepted or, if there are none and it is asked for, all. */
    List<MessageId> imagesToSuspect(Set<MessageId> except, boolean allIfNoneIsNew) {
        List<TranscriptEntry> newestFirst = transcript().reversed().stream()
                .filter(entry -> !except.contains(entry.id()))
                .toList();
        List<MessageId> unseen =
                withImages(newestFirst.stream().takeWhile(entry -> !(entry.message() instanceof Message.Reply)));
        return unseen.isEmpty() && allIfNoneIsNew ? withImages(newestFirst.stream()) : unseen;
    }

    private static List<MessageId> withImages(Stream<TranscriptEntry> entries) {
        return entries.filter(entry ->
                        !entry.imagesWithheld() && !entry.message().images().isEmpty())
                .map(TranscriptEntry::id)
                .toList();
    }

    /** Reads the conversation again, with notes in place of withheld images and of those in these messages. */
    void reloadMessages(Set<MessageId> withoutImages) {
        messages.clear();
        transcript()
                .forEach(entry -> messages.add(
                        entry.imagesWithheld() || withoutImages.contains(entry.id())
                                ? withNote(entry.message())
                                : entry.message()));
    }

    private List<TranscriptEntry> transcript() {
        return store.read(tx -> tx.transcripts().of(conversation.id()));
    }

    private static Message withNote(Message message) {
        String text = message.text() + "\n" + Say.IMAGE_WITHHELD.with();
        return message instanceof Message.Result result
                ? new Message.Result(result.callId(), text, List.of(), result.failed())
                : new Message.User(text);
    }
}
