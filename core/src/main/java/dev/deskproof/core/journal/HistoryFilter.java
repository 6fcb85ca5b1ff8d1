package dev.deskproof.core.journal;

import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Narrows the history. What is {@code null} does not narrow it.
 *
 * @param leastRisk keeps only effects and decisions of this risk or a higher one
 */
public record HistoryFilter(
        @Nullable RunId run,
        @Nullable Risk leastRisk,
        @Nullable Instant since) {
    public static final HistoryFilter ALL = new HistoryFilter(null, null, null);
}
