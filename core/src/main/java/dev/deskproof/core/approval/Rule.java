package dev.deskproof.core.approval;

import dev.deskproof.core.permission.Grant;
import java.nio.file.Path;
import java.time.Instant;

/** A lasting grant for the runs of one workspace. */
public record Rule(Id id, Path workspace, Grant grant, String by, Instant created) {
    /** Names a rule. */
    public record Id(long value) {
        @Override
        public String toString() {
            return Long.toString(value);
        }
    }
}
