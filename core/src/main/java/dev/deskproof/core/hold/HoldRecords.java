package dev.deskproof.core.hold;

import dev.deskproof.core.run.RunRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Stored holds, at most one for each scope. */
public interface HoldRecords {
    /** Replaces any hold with the same scope. */
    void put(Hold hold);

    /** Returns the hold that was removed. */
    Optional<Hold> remove(Hold.Scope scope);

    /** Oldest first. */
    List<Hold> all();

    Optional<Hold> find(Hold.Scope scope);

    /** The hold that decides a run's state: a stop rather than a pause. */
    default Optional<Hold> strongestOn(RunRecord run) {
        return Hold.around(run).stream()
                .map(this::find)
                .flatMap(Optional::stream)
                .max(Comparator.comparing(Hold::kind));
    }
}
