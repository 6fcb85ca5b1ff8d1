package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.check.Stage;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.tools.files.Location;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The workspace's files as a check sees them: with the stage's originals in their places. */
final class StagedFiles {
    private static final int MOST_LINKS = 40;
    private static final int LONGEST_LINK = 4096;

    private final PathPolicy paths;
    private final Path workspace;
    private final NavigableMap<String, Stage.Original> originals = new TreeMap<>();

    StagedFiles(PathPolicy paths, Stage stage) {
        this.paths = paths;
        this.workspace = paths.places().workspace();
        stage.originals().forEach(original -> originals.put(original.path(), original));
    }

    /**
     * Where a path leads, whether or not anything is there.
     *
     * @throws ProblemException if the run may not read that part of the workspace
     */
    Subject find(String path) throws IOException, Shortfall {
        Path place = workspace.resolve(path).normalize();
        if (new Location(place, paths).isHidden()) {
            throw new ProblemException(path + " is hidden from runs, so no check can read it.", "Check another file.");
        }
        for (int links = 0; links < MOST_LINKS; links++) {
            if (!place.startsWith(workspace) || new Location(place, paths).isHidden()) {
                throw new Shortfall(
                        path + " is a link out of the workspace, which proves nothing. Put the file itself there.");
            }
            Optional<Path> next = pastFirstLink(place);
            if (next.isEmpty()) {
                return new Subject(this, path, new Location(place, paths), originals.get(nameOf(place)));
            }
            place = next.get();
        }
        throw new Shortfall(path + " is a link that loops.");
    }

    /** An original file lay in real folders, whatever has taken their place. */
    private Optional<Path> pastFirstLink(Path place) throws IOException {
        Path step = workspace;
        for (int i = workspace.getNameCount(); i < place.getNameCount(); i++) {
            step = step.resolve(place.getName(i));
            Optional<Path> target = targetOf(step);
            if (target.isPresent()) {
                Path whole = step.resolveSibling(target.get()).resolve(step.relativize(place));
                return Optional.of(whole.normalize());
            }
        }
        return Optional.empty();
    }

    private Optional<Path> targetOf(Path step) throws IOException {
        Stage.Original original = originals.get(nameOf(step));
        if (original == null) {
            return Files.isSymbolicLink(step) && originalsIn(step).isEmpty()
                    ? Optional.of(Files.readSymbolicLink(step))
                    : Optional.empty();
        }
        FileVersion version = original.version();
        return version != null && version.isLink() ? Optional.of(linkTarget(original)) : Optional.empty();
    }

    static Path linkTarget(Stage.Original link) throws IOException {
        try (InputStream content = link.content().get()) {
            return Path.of(new String(content.readNBytes(LONGEST_LINK), UTF_8));
        }
    }

    /** The names in a folder that lead to originals which are files. */
    List<String> originalsIn(Path folder) {
        String prefix = folder.equals(workspace) ? "" : nameOf(folder) + "/";
        return originals.tailMap(prefix).values().stream()
                .takeWhile(original -> original.path().startsWith(prefix))
                .filter(original -> original.version() != null)
                .map(original -> original.path().substring(prefix.length()).split("/", 2)[0])
                .distinct()
                .toList();
    }

    String nameOf(Path place) {
        return workspace.relativize(place).toString().replace(File.separatorChar, '/');
    }
}
