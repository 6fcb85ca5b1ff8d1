package dev.deskproof.tools.checks;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.check.Stage;
import dev.deskproof.core.text.Texts;
import dev.deskproof.tools.files.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;

/** Clears a copy of what was built from the changed files, since a runner might use that in place of the originals. */
final class StaleBuilds {
    private static final Properties NAMES = Texts.properties(StaleBuilds.class, "stale.properties");
    private static final List<String> UNTOUCHED = list("untouched");
    private static final List<String> FOLDERS = list("folders");
    private static final List<String> EXTENSIONS = list("extensions");

    private final Set<String> stems;
    private Instant newest = Instant.now();

    private StaleBuilds(Set<String> stems) {
        this.stems = stems;
    }

    /** Returns a time later than that of anything left. */
    static FileTime clear(Path copy, List<Stage.Original> originals) throws IOException {
        var builds = new StaleBuilds(originals.stream()
                .map(original -> stemOf(Path.of(original.path())))
                .collect(Collectors.toSet()));
        builds.clear(copy);
        return FileTime.from(builds.newest.plusMillis(1));
    }

    private void clear(Path folder) throws IOException {
        Trees.unlock(folder);
        for (Path entry : Trees.entries(folder)) {
            BasicFileAttributes found =
                    Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (isStale(entry)) {
                Trees.delete(entry);
            } else if (!found.isDirectory()) {
                Instant modified = found.lastModifiedTime().toInstant();
                newest = modified.isAfter(newest) ? modified : newest;
            } else if (UNTOUCHED.stream().noneMatch(entry::endsWith) && Files.isReadable(entry)) {
                clear(entry);
            }
        }
    }

    private boolean isStale(Path entry) {
        return FOLDERS.stream().anyMatch(entry::endsWith)
                || (EXTENSIONS.stream().anyMatch(entry.toString()::endsWith) && stems.contains(stemOf(entry)));
    }

    /** {@code ATest} for {@code ATest.java} and {@code ATest$1.class}. */
    private static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).split("[.$]", 2)[0];
    }

    private static List<String> list(String key) {
        return List.of(requireNonNull(NAMES.getProperty(key), key).split(" +"));
    }
}
