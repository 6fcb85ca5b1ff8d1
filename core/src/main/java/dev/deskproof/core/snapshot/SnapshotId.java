package dev.deskproof.core.snapshot;

/** Names the state of one workspace's files at one moment. Only the {@link Snapshots} that made it can read it. */
public record SnapshotId(String value) {
    @Override
    public String toString() {
        return value;
    }
}
