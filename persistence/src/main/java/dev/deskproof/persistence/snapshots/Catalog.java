package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.SnapshotId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** The snapshots in an archive. */
final class Catalog {
    /** The snapshot of a folder with nothing in it, which needs no archive. */
    static final Item EMPTY = new Item("empty", Entry.absent(""), 0);

    /**
     * One snapshot.
     *
     * @param top the covered folder, named by its path
     * @param entries how many lie below it
     */
    record Item(String id, Entry top, int entries) {}

    private final Archive archive;

    Catalog(Archive archive) {
        this.archive = archive;
    }

    static boolean isEmpty(SnapshotId id) {
        return id.value().equals(EMPTY.id());
    }

    static String randomName() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** The newest first. */
    List<Item> newest(int most) {
        return archive.rows(
                "SELECT id, top, entries FROM snapshot ORDER BY sequence DESC LIMIT ?", Catalog::item, most);
    }

    Item get(SnapshotId id) {
        if (isEmpty(id)) {
            return EMPTY;
        }
        List<Item> found =
                archive.rows("SELECT id, top, entries FROM snapshot WHERE id = ?", Catalog::item, id.value());
        if (found.isEmpty()) {
            throw new ProblemException(
                    "Snapshot " + id
                            + " is no longer kept: it made room for newer ones, or its workspace was long unused.",
                    "Take the files from version control or a backup.");
        }
        return found.getFirst();
    }

    /** Adds it as the newest, or replaces the one with its id. */
    void put(Item item) {
        archive.update(
                "INSERT OR REPLACE INTO snapshot (id, top, entries) VALUES (?, ?, ?)",
                item.id(),
                Listings.encode(List.of(item.top())),
                item.entries());
    }

    void remove(Item item) {
        archive.update("DELETE FROM snapshot WHERE id = ?", item.id());
    }

    private static Item item(ResultSet row) throws SQLException {
        Entry top = Listings.decode(row.getBytes(2)).values().iterator().next();
        return new Item(row.getString(1), top, row.getInt(3));
    }
}
