package dev.deskproof.tools.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.workspace.PathPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Works out where a path leads, as a sandboxed command would see it, whether or not anything is there. */
final class RealPaths {
    static final Path TMP = Path.of("/tmp");

    private static final int MOST_LINKS = 40;

    private RealPaths() {}

    /**
     * Never fails on account of what is on disk, for an error could tell of a hidden file. A link that cannot be
     * followed stays in the result, where {@link Folder} will refuse it.
     */
    static Path of(Path absolute, PathPolicy policy) {
        Path temp = policy.places().temp();
        Deque<Path> ahead = new ArrayDeque<>();
        absolute.forEach(ahead::add);
        Path here = absolute.getRoot();
        int links = 0;
        while (!ahead.isEmpty()) {
            Path next = here.resolve(ahead.pop()).normalize();
            Optional<Path> target = links < MOST_LINKS ? targetOf(next) : Optional.empty();
            if (next.equals(TMP) && !leadsIntoZone(ahead, policy)) {
                here = temp;
            } else if (here.equals(temp) && next.equals(temp.getParent())) {
                here = requireNonNull(TMP.getParent());
            } else if (target.isPresent()) {
                links++;
                Path whole = here.resolve(target.get());
                for (int i = whole.getNameCount() - 1; i >= 0; i--) {
                    ahead.push(whole.getName(i));
                }
                here = whole.getRoot();
            } else {
                here = next;
            }
        }
        return asSpeltOnDisk(here);
    }

    /** The path itself, or else the nearest one above it, that exists. */
    static Path existingPartOf(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path, NOFOLLOW_LINKS) ? path : existingPartOf(parent);
    }

    private static boolean leadsIntoZone(Deque<Path> belowTmp, PathPolicy policy) {
        Path whole = belowTmp.stream().reduce(TMP, Path::resolve).normalize();
        return policy.zones().stream().anyMatch(zone -> whole.startsWith(zone.path()));
    }

    private static Optional<Path> targetOf(Path path) {
        try {
            return Files.isSymbolicLink(path) ? Optional.of(Files.readSymbolicLink(path)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Where letter case does not count, {@code .SSH} must be judged as {@code .ssh}. */
    private static Path asSpeltOnDisk(Path path) {
        Path existing = existingPartOf(path);
        try {
            return existing.toRealPath().resolve(existing.relativize(path));
        } catch (IOException e) {
            return path;
        }
    }
}
