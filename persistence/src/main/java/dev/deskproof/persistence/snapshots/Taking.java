package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.persistence.snapshots.Catalog.Item;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Takes one snapshot, in one transaction with the pruning that makes room for it. */
final class Taking {
    private final Archive archive;
    private final Blobs blobs;
    private final Catalog catalog;
    private final Limits limits;
    private final Quota quota;

    Taking(Archive archive, Limits limits, Quota quota) {
        this.archive = archive;
        this.blobs = new Blobs(archive);
        this.catalog = new Catalog(archive);
        this.limits = limits;
        this.quota = quota;
    }

    Snapshot take(Cover cover, boolean first, Supplier<Set<SnapshotId>> inUse) throws InterruptedException {
        archive.beginWriting();
        List<Item> newest = catalog.newest(1);
        Item last = newest.isEmpty() ? Catalog.EMPTY : newest.getFirst();
        var intake = new Intake(blobs, limits, quota, first);
        var scan = new Scan(blobs, intake, limits, cover, last);
        Item taken = scan.run();
        // Only a finished scan knows which of the old content the new snapshot still needs.
        if (intake.wanted() > 0 || blobs.used() > quota.bytes()) {
            boolean pruned = new Pruning(blobs, catalog).shrinkTo(quota.mostly() - intake.wanted(), taken, inUse.get());
            if (pruned && intake.wanted() > 0) {
                scan = new Scan(blobs, new Intake(blobs, limits, quota, first), limits, cover, taken);
                taken = scan.run();
            }
        }
        if (!taken.id().equals(last.id()) || taken.top().object() != last.top().object()) {
            catalog.put(taken);
        }
        archive.commit();
        return new Snapshot(new SnapshotId(taken.id()), scan.omissions());
    }
}
