package dev.deskproof.core.artifact;

import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.Omission;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Stored artifacts and spans. Lists are oldest first. */
public interface ArtifactRecords {
    void add(Path workspace, Artifact artifact);

    List<Artifact> of(Collection<RunId> runs);

    List<Artifact> versions(Path workspace, String path);

    void begin(Span span);

    /** Stores a span's last snapshot, with the journal's position as its end. False if it had ended already. */
    boolean end(Span span);

    List<Span> spansOf(RunId run);

    /** What any of the runs' snapshots left out. */
    default List<Omission> omissionsOf(Collection<RunId> runs) {
        return runs.stream()
                .flatMap(run -> spansOf(run).stream())
                .flatMap(span -> span.from().omissions().stream())
                .distinct()
                .toList();
    }

    /** The spans of all runs that still last, or ended at or after a position in the journal. */
    List<Span> lastingSince(long position);
}
