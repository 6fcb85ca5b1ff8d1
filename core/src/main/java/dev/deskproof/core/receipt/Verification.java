package dev.deskproof.core.receipt;

import dev.deskproof.core.ticket.CheckResult;
import java.util.List;
import java.util.SortedMap;

/**
 * What came of repeating a receipt on some files.
 *
 * @param hashed how many files the receipt vouches for
 * @param differing those of them that are not as it says
 */
public record Verification(int hashed, SortedMap<String, Difference> differing, List<CheckResult> results) {
    /** How a file differs from its receipt. */
    public enum Difference {
        MISSING,
        CHANGED,
        /** The receipt has it as deleted. */
        PRESENT
    }

    /** Whether there was something to verify, every file is as the receipt says, and every check passes. */
    public boolean holds() {
        return (hashed > 0 || !results.isEmpty())
                && differing.isEmpty()
                && results.stream().allMatch(CheckResult::passed);
    }
}
