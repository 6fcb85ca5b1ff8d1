package dev.deskproof.core.follow;

import dev.deskproof.core.journal.JournalEntry;
import dev.deskproof.core.journal.LiveFeed;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.store.Store;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** A place in one run's events. It merges the journal with the live feed. Not thread-safe. */
public final class Cursor implements AutoCloseable {
    private static final int PAGE = 200;

    private final Store store;
    private final RunId run;
    private final LiveFeed.Reader live;
    private final StringBuilder shown = new StringBuilder();
    private long seen;
    /** Live pieces from before this entry belong to a reply or effect that has already ended. */
    private long lastBoundary;

    /** Starts after a journal sequence number; 0 is the run's beginning. */
    public Cursor(Store store, RunId run, long after) {
        this.store = store;
        this.run = run;
        this.live = store.live().reader(run);
        this.seen = after;
        this.lastBoundary = after;
    }

    /** Delivers everything that is new. */
    public void drain(Consumer<? super RunEvent> listener) {
        // Pieces are read first, so that the journal read after them holds every entry that they follow.
        Deque<LiveFeed.Piece> pieces = new ArrayDeque<>(live.read());
        List<JournalEntry> page;
        do {
            page = store.read(tx -> tx.journal().of(run, seen, PAGE));
            for (JournalEntry entry : page) {
                while (!pieces.isEmpty() && pieces.getFirst().after() < entry.sequence()) {
                    deliver(pieces.removeFirst(), listener);
                }
                seen = entry.sequence();
                RunId other = entry.run();
                if (other == null || other.equals(run)) {
                    deliver(entry.event(), listener);
                } else {
                    listener.accept(new RunEvent.Delegated(other, entry.event()));
                }
            }
        } while (page.size() == PAGE);
        pieces.forEach(piece -> deliver(piece, listener));
    }

    private void deliver(LiveFeed.Piece piece, Consumer<? super RunEvent> listener) {
        if (piece.after() < lastBoundary || piece.text().isEmpty()) {
            return;
        }
        switch (piece.channel()) {
            case TEXT -> {
                if (piece.offset() == shown.length()) {
                    shown.append(piece.text());
                    listener.accept(new RunEvent.TextArrived(piece.text()));
                }
            }
            case REASONING -> listener.accept(new RunEvent.ReasoningArrived(piece.text()));
            case OUTPUT -> listener.accept(new RunEvent.OutputArrived(piece.text()));
        }
    }

    private void deliver(RunEvent.Recorded event, Consumer<? super RunEvent> listener) {
        if (event instanceof RunEvent.MessageAdded
                || event instanceof RunEvent.StateChanged
                || event instanceof RunEvent.EffectChanged) {
            lastBoundary = seen;
            completeText(
                    event instanceof RunEvent.MessageAdded(var id, Message.Reply reply) ? reply.text() : "", listener);
        }
        listener.accept(event);
    }

    /** Makes the pieces that were shown add up to the text that was stored. */
    private void completeText(String stored, Consumer<? super RunEvent> listener) {
        String sofar = shown.toString();
        shown.setLength(0);
        if (!stored.startsWith(sofar)) {
            listener.accept(new RunEvent.TextDiscarded());
            sofar = "";
        }
        if (stored.length() > sofar.length()) {
            listener.accept(new RunEvent.TextArrived(stored.substring(sofar.length())));
        }
    }

    @Override
    public void close() {
        live.close();
    }
}
