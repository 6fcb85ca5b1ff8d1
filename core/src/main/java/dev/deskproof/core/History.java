package dev.deskproof.core;

import dev.deskproof.core.journal.HistoryFilter;
import dev.deskproof.core.journal.JournalEntry;
import java.util.List;
import java.util.stream.Stream;

/** The audit view of the journal: each effect with what allowed it, and each decision, hold and rule. */
public final class History {
    private static final int PAGE = 500;

    private final Desk desk;

    History(Desk desk) {
        this.desk = desk;
    }

    /** The last entries that match, oldest first. */
    public List<JournalEntry> recent(HistoryFilter filter, int limit) {
        return desk.store().read(tx -> tx.journal().recentHistory(filter, limit));
    }

    /** Every entry that matches, oldest first, read a page at a time as the stream is consumed. */
    public Stream<JournalEntry> all(HistoryFilter filter) {
        return Stream.iterate(
                        pageAfter(filter, 0),
                        page -> !page.isEmpty(),
                        page -> pageAfter(filter, page.getLast().sequence()))
                .flatMap(List::stream);
    }

    /** The journal's end at this moment, from which {@link Run#follow} can begin. */
    public long position() {
        return desk.store().read(tx -> tx.journal().last());
    }

    private List<JournalEntry> pageAfter(HistoryFilter filter, long sequence) {
        return desk.store().read(tx -> tx.journal().history(filter, sequence, PAGE));
    }
}
