package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.persistence.snapshots.Catalog.Item;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Removes the oldest snapshots, and the objects that only they need. */
final class Pruning {
    private final Blobs blobs;
    private final Catalog catalog;
    private final BitSet reached = new BitSet();
    private long bytes;

    Pruning(Blobs blobs, Catalog catalog) {
        this.blobs = blobs;
        this.catalog = catalog;
    }

    /** Keeps the new snapshot, those in use, and the newest that fit. Returns whether any was removed. */
    boolean shrinkTo(long most, Item taken, Set<SnapshotId> inUse) throws InterruptedException {
        var staying = new ArrayList<>(List.of(taken));
        var spare = new ArrayDeque<Item>();
        for (Item item : catalog.newest(Integer.MAX_VALUE)) {
            boolean stays = item.id().equals(taken.id()) || inUse.contains(new SnapshotId(item.id()));
            (stays ? staying : spare).add(item);
        }
        if (spare.isEmpty()) {
            return false;
        }
        for (Item item : staying) {
            reach(item.top());
        }
        while (!spare.isEmpty()) {
            var needed = (BitSet) reached.clone();
            reach(spare.getFirst().top());
            if (bytes > most) {
                spare.forEach(catalog::remove);
                blobs.retainOnly(needed);
                return true;
            }
            spare.removeFirst();
        }
        // Listings that were replaced by ones with newer times belong to no snapshot.
        blobs.retainOnly(reached);
        return true;
    }

    private void reach(Entry entry) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        int object = Math.toIntExact(entry.object());
        if (object != Blobs.NONE && !reached.get(object)) {
            reached.set(object);
            bytes += entry.stat().isFolder()
                    ? blobs.sizeOf(object)
                    : entry.stat().size();
            for (Entry child : blobs.listing(entry).values()) {
                reach(child);
            }
        }
    }
}
