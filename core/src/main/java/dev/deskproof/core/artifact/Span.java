package dev.deskproof.core.artifact;

import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A time during which a run could change files, between two snapshots.
 *
 * @param first the effect that began it
 * @param began the journal's position before the first snapshot
 * @param since when it began on the machine's own clock, which is the one that files go by
 * @param to {@code null} while it lasts
 */
public record Span(
        EffectId first,
        Path workspace,
        long began,
        Instant since,
        Snapshot from,
        @Nullable SnapshotId to) {
    public RunId run() {
        return first.run();
    }

    public Span endedAt(Snapshot last) {
        return new Span(
                first,
                workspace,
                began,
                since,
                new Snapshot(
                        from.id(),
                        Stream.concat(from.omissions().stream(), last.omissions().stream())
                                .distinct()
                                .toList()),
                last.id());
    }
}
