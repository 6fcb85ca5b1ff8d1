package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** The stored form of a folder's entries. See {@code docs/snapshots.md}. */
final class Listings {
    private static final int FIXED_BYTES = 2 + 4 + 5 * 8 + 2;
    private static final int HASH_BYTES = 64;
    private static final int SETTLED = 1;
    private static final int GENERATED = 2;
    private static final int HASHED = 4;
    private static final Gap[] GAPS = Gap.values();

    private Listings() {}

    @SuppressWarnings("EnumOrdinal") // Gap promises its order.
    static byte[] encode(Collection<Entry> entries) {
        int size = 0;
        for (Entry entry : entries) {
            size += FIXED_BYTES
                    + entry.name().getBytes(UTF_8).length
                    + entry.sha256().length();
        }
        byte[] bytes = new byte[size];
        ByteBuffer out = ByteBuffer.wrap(bytes);
        for (Entry entry : entries) {
            byte[] name = entry.name().getBytes(UTF_8);
            Stat stat = entry.stat();
            int flags = (entry.settled() ? SETTLED : 0)
                    | (entry.generated() ? GENERATED : 0)
                    | (entry.sha256().isEmpty() ? 0 : HASHED);
            out.putShort((short) name.length).put(name);
            out.putInt(stat.mode()).putLong(stat.size());
            out.putLong(stat.modified()).putLong(stat.changed()).putLong(stat.inode());
            out.putLong(entry.object()).put((byte) entry.gap().ordinal()).put((byte) flags);
            out.put(entry.sha256().getBytes(UTF_8));
        }
        return bytes;
    }

    /** By name, in the stored order. */
    static Map<String, Entry> decode(byte[] bytes) {
        Map<String, Entry> entries = LinkedHashMap.newLinkedHashMap(bytes.length / (FIXED_BYTES + HASH_BYTES));
        ByteBuffer in = ByteBuffer.wrap(bytes);
        while (in.hasRemaining()) {
            String name = text(bytes, in, in.getShort());
            var stat = new Stat(in.getInt(), in.getLong(), in.getLong(), in.getLong(), in.getLong());
            long object = in.getLong();
            Gap gap = GAPS[in.get()];
            int flags = in.get();
            String sha256 = (flags & HASHED) == 0 ? "" : text(bytes, in, HASH_BYTES);
            entries.put(
                    name, new Entry(name, stat, (flags & SETTLED) != 0, sha256, object, (flags & GENERATED) != 0, gap));
        }
        return entries;
    }

    private static String text(byte[] bytes, ByteBuffer in, int length) {
        int start = in.position();
        in.position(start + length);
        return new String(bytes, start, length, UTF_8);
    }
}
