package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The paths that a repository tracks, from an index of version 2 to 4. JGit's reader is not used because it writes
 * probe files into the repository, and trusts the sizes in a file that a run can write.
 */
final class GitIndex {
    static final GitIndex NONE = new GitIndex(List.of());

    private static final int SIGNATURE = 0x44495243;
    private static final int STAT_AND_HASH = 60;
    private static final int EXTENDED = 0x4000;
    private static final int LENGTH = 0xfff;
    private static final int MOST_BYTES = 32 << 20;
    private static final int BYTES_PER_STRING = 48;

    private final List<String> paths;

    private GitIndex(List<String> paths) {
        this.paths = paths;
    }

    /** An index that is missing, too large or not understood tracks nothing. */
    static GitIndex of(Folder repository) {
        try (Folder git = repository.child(Path.of(".git"));
                var in = new DataInputStream(new BufferedInputStream(git.read(Path.of("index"))))) {
            return in.readInt() == SIGNATURE ? parse(in, in.readInt(), in.readInt()) : NONE;
        } catch (IOException e) {
            return NONE;
        }
    }

    /** Whether it tracks this file, or anything in this folder. */
    boolean tracks(String path, boolean isFolder) {
        String key = isFolder ? path + "/" : path;
        int found = Collections.binarySearch(paths, key);
        return found >= 0
                || (isFolder && ~found < paths.size() && paths.get(~found).startsWith(key));
    }

    private static GitIndex parse(DataInputStream in, int version, int count) throws IOException {
        var paths = new ArrayList<String>();
        byte[] name = new byte[LENGTH];
        int length = 0;
        long bytes = 0;
        for (int i = 0; i < count; i++) {
            in.skipNBytes(STAT_AND_HASH);
            int flags = in.readUnsignedShort();
            int extra = (flags & EXTENDED) == 0 ? 0 : 2;
            in.skipNBytes(extra);
            int shared = version == 4 ? length - offset(in) : 0;
            length = flags & LENGTH;
            bytes += length + BYTES_PER_STRING;
            if (shared < 0 || shared > length || bytes > MOST_BYTES) {
                return NONE;
            }
            in.readFully(name, shared, length - shared);
            if (in.readByte() != 0) {
                return NONE;
            }
            in.skipNBytes(version == 4 ? 0 : 7 - (STAT_AND_HASH + 2 + extra + length) % 8);
            paths.add(new String(name, 0, length, UTF_8));
        }
        Collections.sort(paths);
        return new GitIndex(paths);
    }

    /** How much of the name before is dropped. Two bytes say more than any name is long. */
    private static int offset(DataInputStream in) throws IOException {
        int first = in.readUnsignedByte();
        return first < 0x80 ? first : (((first & 0x7f) + 1) << 7) + in.readUnsignedByte();
    }
}
