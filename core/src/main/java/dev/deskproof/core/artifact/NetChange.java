package dev.deskproof.core.artifact;

import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.FileChange;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a run and those below it did to one file.
 *
 * @param whole from before their first change to after their last
 * @param undoing the undo that stands; {@code null} if none does
 */
public record NetChange(Artifact whole, @Nullable Artifact undoing) {
    /** Adds up the runs' artifacts, which are oldest first. Files that ended as they began are left out. */
    public static List<NetChange> of(List<Artifact> artifacts, Set<RunId> runs) {
        var byPath = new TreeMap<String, NetChange>();
        for (Artifact next : artifacts) {
            NetChange sofar = byPath.get(next.path());
            boolean amongThem = next.origin() == Artifact.Origin.SHARED && runs.contains(new RunId(next.detail()));
            Artifact own = amongThem ? next.with(Artifact.Origin.COMMAND) : next;
            byPath.put(next.path(), sofar == null ? new NetChange(own, null) : sofar.then(own, amongThem));
        }
        return byPath.values().stream()
                .filter(net -> !Objects.equals(
                        net.whole.change().before(), net.whole.change().after()))
                .toList();
    }

    private NetChange then(Artifact next, boolean overlapping) {
        if (next.origin() == Artifact.Origin.UNDO || next.origin() == Artifact.Origin.REDO) {
            return new NetChange(whole, next.origin() == Artifact.Origin.UNDO ? next : null);
        }
        if (undoing != null) {
            return new NetChange(next, null);
        }
        var change = new FileChange(
                next.path(),
                whole.change().before(),
                next.change().after(),
                next.change().generated());
        if (!overlapping
                && !Objects.equals(whole.change().after(), next.change().before())) {
            return new NetChange(new Artifact(next.run(), next.at(), change, Artifact.Origin.SHARED, ""), null);
        }
        Artifact lessSure = whole.origin().compareTo(next.origin()) > 0 ? whole : next;
        return new NetChange(new Artifact(next.run(), next.at(), change, lessSure.origin(), lessSure.detail()), null);
    }

    public String path() {
        return whole.path();
    }

    public FileChange change() {
        return whole.change();
    }

    public boolean isUndone() {
        return undoing != null;
    }
}
