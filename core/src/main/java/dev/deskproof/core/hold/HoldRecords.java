package dev.deskproof.core.hold;

import dev.deskproof.core.run.RunRecord;
import java.util.Collections;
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

    /** The holds on any of the scopes {@linkplain Hold#around around} a run. */
    List<Hold> covering(RunRecord run);

    /** The hold that decides a run's state: a stop rather than a pause. */
    default Optional<Hold> strongestOn(RunRecord run) {
        List<Hold> holds = covering(run);
        return holds.isEmpty()
                ? Optional.empty()
                : Optional.of(Collections.max(holds, Comparator.comparing(Hold::kind)));
    }
}
