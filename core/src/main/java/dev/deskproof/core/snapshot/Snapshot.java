package dev.deskproof.core.snapshot;

import java.util.List;

/** A snapshot just taken, with what it leaves out. */
public record Snapshot(SnapshotId id, List<Omission> omissions) {
    public Snapshot {
        omissions = List.copyOf(omissions);
    }
}
