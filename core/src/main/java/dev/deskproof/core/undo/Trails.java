package dev.deskproof.core.undo;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** How the files that a run wrote by name looked just before and after, which shows if someone else wrote them too. */
public final class Trails {
    private static final String ABSENT = "";

    private record Trail(String first, String last, boolean broken) {}

    private final Map<String, Trail> byPath = new ConcurrentHashMap<>();
    private final boolean fromTheStart;

    /**
     * Starts empty.
     *
     * @param fromTheStart whether it will see all of the span's writes, which after a restart it does not
     */
    public Trails(boolean fromTheStart) {
        this.fromTheStart = fromTheStart;
    }

    public void add(String path, @Nullable FileVersion before, @Nullable FileVersion after) {
        byPath.merge(
                path,
                new Trail(hash(before), hash(after), false),
                (sofar, next) -> new Trail(
                        sofar.first(),
                        next.last(),
                        sofar.broken() || !sofar.last().equals(next.first())));
    }

    /** Whether a file was seen to change other than by those writes. */
    boolean showOthers(FileChange change) {
        Trail trail = byPath.get(change.path());
        return trail != null
                && (trail.broken()
                        || !trail.last().equals(hash(change.after()))
                        || (fromTheStart && !trail.first().equals(hash(change.before()))));
    }

    private static String hash(@Nullable FileVersion version) {
        return version == null ? ABSENT : version.sha256();
    }
}
