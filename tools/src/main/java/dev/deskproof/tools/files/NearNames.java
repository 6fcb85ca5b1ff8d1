package dev.deskproof.tools.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Function;

/** Suggests what a path that does not exist may have meant. */
final class NearNames {
    private static final int MOST = 3;
    private static final double LEAST_LIKENESS = 0.5;
    private static final String NO_IDEA = "Check the path, or list its folder.";

    private NearNames() {}

    /** Looks beside the first part of the path that is missing, unless that folder is hidden. */
    static String hint(Location missing) {
        var existing = new Location(RealPaths.existingPartOf(missing.real()), missing.policy());
        if (existing.isHidden() || existing.equals(missing)) {
            return NO_IDEA;
        }
        Likeness sought = Likeness.of(
                missing.real().getName(existing.real().getNameCount()).toString());
        Function<Path, Double> likeness = name -> sought.to(Likeness.of(name.toString()));
        try (Folder folder = existing.openFolder()) {
            String near = folder.names().stream()
                    .filter(name -> likeness.apply(name) >= LEAST_LIKENESS)
                    .sorted(Comparator.comparing(likeness).reversed())
                    .limit(MOST)
                    .map(name -> new Location(existing.real().resolve(name), missing.policy()).name())
                    .collect(joining(", "));
            return near.isEmpty() ? NO_IDEA : "Similar: " + near;
        } catch (IOException e) {
            return NO_IDEA;
        }
    }
}
