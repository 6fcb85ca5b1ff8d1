package dev.deskproof.tools.checks;

import dev.deskproof.core.check.BuildOutput;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.tools.files.Trees;
import dev.deskproof.tools.sandbox.WorkspaceCopy;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;

/** Puts originals into a copy of the writable folder. Whatever stands in their way goes, and no link is followed. */
record Restoring(PathPolicy paths, List<Stage.Original> originals) implements WorkspaceCopy.Preparation {
    private static final int PERMISSION_BITS = 0777;

    /** A compiled program must look out of date, so that make builds it again if it can. */
    private static final FileTime LONG_AGO = FileTime.from(Instant.parse("1990-01-01T00:00:00Z"));

    @Override
    public void apply(Path copy) throws IOException {
        if (originals.isEmpty()) {
            return;
        }
        FileTime time = StaleBuilds.clear(copy, originals);
        for (Stage.Original original : originals) {
            if (original.version() == null) {
                remove(copy, placeOf(original));
            }
        }
        for (Stage.Original original : originals) {
            FileVersion version = original.version();
            if (version != null) {
                put(original, version, clearWay(copy, placeOf(original)), time);
            }
        }
    }

    private Path placeOf(Stage.Original original) {
        Path real = paths.places().workspace().resolve(original.path()).normalize();
        if (!real.startsWith(paths.writableFolder()) || real.equals(paths.writableFolder())) {
            throw new ProblemException(
                    original.path() + " lies outside the folder that the run may change.",
                    "Check without putting it back.");
        }
        return paths.writableFolder().relativize(real);
    }

    /** A link on the way goes instead, since the file must not be seen through it. */
    private static void remove(Path copy, Path place) throws IOException {
        Path step = copy;
        for (Path name : place) {
            Trees.unlock(step);
            step = step.resolve(name);
            if (!Files.isDirectory(step, LinkOption.NOFOLLOW_LINKS)) {
                if (Files.isSymbolicLink(step) || step.equals(copy.resolve(place))) {
                    Trees.delete(step);
                }
                return;
            }
        }
    }

    private static Path clearWay(Path copy, Path place) throws IOException {
        Path step = copy;
        for (Path name : place) {
            if (!Files.isDirectory(step, LinkOption.NOFOLLOW_LINKS)) {
                Trees.delete(step);
                Files.createDirectory(step);
            }
            Trees.unlock(step);
            step = step.resolve(name);
        }
        Trees.delete(step);
        return step;
    }

    private static void put(Stage.Original original, FileVersion version, Path file, FileTime time) throws IOException {
        if (version.isLink()) {
            Files.createSymbolicLink(file, StagedFiles.linkTarget(original));
            return;
        }
        try (InputStream content = original.content().get()) {
            Files.copy(content, file);
        }
        try (InputStream content = Files.newInputStream(file)) {
            Files.setLastModifiedTime(file, BuildOutput.isProgram(version.mode(), content) ? LONG_AGO : time);
        }
        if (file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            Files.setAttribute(file, "unix:mode", version.mode() & PERMISSION_BITS);
        }
    }
}
