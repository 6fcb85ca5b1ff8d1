package dev.deskproof.core.journal;

import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Entries are never changed or removed. Lists are oldest first. */
public interface Journal {
    /** Durable when the enclosing transaction commits. Returns the entry's sequence number. */
    long append(Instant at, @Nullable RunId run, RunEvent.Recorded event);

    /** Like the other, for a run that may work for another, whose followers then get the entry too. */
    long appendFor(Instant at, RunRecord run, RunEvent.Recorded event);

    /** The highest sequence number; 0 in an empty journal. */
    long last();

    /** The entries of a run and, if the user started it, of those that work for it. */
    List<JournalEntry> of(RunId run, long after, int limit);

    /** The runs with entries after a sequence number, other than the messages and effects of ordinary steps. */
    Set<RunId> disturbedSince(long after);

    /** The entries that an audit wants: each effect's outcome (or its start, if it has none), decisions, holds, rules. */
    List<JournalEntry> history(HistoryFilter filter, long after, int limit);

    /** The last entries of {@link #history}. */
    List<JournalEntry> recentHistory(HistoryFilter filter, int limit);
}
