package dev.deskproof.core.stretch;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.run.RunState;

/** The moment between steps at which a run meets its holds and hears its steering. */
public final class Checkpoint {
    private Checkpoint() {}

    /** Ends a transaction after which the model or the next tool would be called. */
    public static void pass(RunChange change) {
        if (change.run().state() == RunState.RUNNING
                && !change.obeyHold()
                && change.open().isEmpty()) {
            change.deliverSteering();
        }
    }
}
