package dev.deskproof.core.store;

import dev.deskproof.core.run.RunId;
import java.util.Optional;

/** Says which runs have a live owner. A process's death releases its locks. */
public interface RunLocks {
    /** Ownership of one run. */
    interface Claim extends AutoCloseable {
        @Override
        void close();
    }

    /** Empty if the run already has an owner, in this process or another. */
    Optional<Claim> claim(RunId run);

    /** The one claim that makes a process the store's supervisor; empty if another has it. */
    default Optional<Claim> claimDuty() {
        return claim(new RunId("duty"));
    }

    /** Asking never blocks, so it may be done in a transaction, and never makes another's claim fail. */
    boolean isClaimed(RunId run);
}
