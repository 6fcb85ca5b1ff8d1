package dev.deskproof.core.journal;

import dev.deskproof.core.run.RunId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One line of the journal.
 *
 * @param sequence grows with each entry in the store
 * @param run {@code null} for what concerns no single run, such as a rule
 */
public record JournalEntry(
        long sequence, Instant at, @Nullable RunId run, RunEvent.Recorded event) {}
