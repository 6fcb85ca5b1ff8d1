package dev.deskproof.tools.files;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.workspace.PathPolicy;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;

/**
 * Copies a run's writable folder with its permissions and times, following no link. Git's objects, which never change, are
 * borrowed instead. Pipes, sockets and what the run cannot read are left out.
 */
public final class FolderCopy {
    public static final String GIT_OBJECTS = ".git/objects";

    private static final int MOST_GB = 20;

    private final PathPolicy paths;
    private final Path source;
    private final Path copy;
    private final Path borrowedObjects;
    private final boolean moved;
    private long bytes;

    private FolderCopy(PathPolicy paths, Path copy, Path borrowedObjects, boolean moved) {
        this.paths = paths;
        this.source = paths.writableFolder();
        this.copy = copy;
        this.borrowedObjects = borrowedObjects;
        this.moved = moved;
    }

    /** For a copy that will be shown at the folder's own path, with git's real objects at another. */
    public static void atSamePath(PathPolicy paths, Path copy, Path borrowedObjects) throws IOException {
        new FolderCopy(paths, copy, borrowedObjects, false).make();
    }

    /** For a copy that is used where it lies. Links into the folder are made to lead into the copy. */
    public static void atOtherPath(PathPolicy paths, Path copy) throws IOException {
        new FolderCopy(paths, copy, paths.writableFolder().resolve(GIT_OBJECTS), true).make();
    }

    private void make() throws IOException {
        Files.createDirectories(copy);
        try (Folder top = new Location(source, paths).openFolder()) {
            copyEntries(top, copy);
        }
    }

    private void copyEntries(Folder from, Path to) throws IOException {
        for (Path name : from.names()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException();
            }
            try {
                copyEntry(from, name, to.resolve(name));
            } catch (AccessDeniedException | NoSuchFileException e) {
                // A command could not have read it either.
            }
        }
    }

    private void copyEntry(Folder from, Path name, Path to) throws IOException {
        Path real = from.path().resolve(name);
        BasicFileAttributes found = from.attributes(name);
        if (found.isOther() || new Location(real, paths).isHidden()) {
            return;
        }
        if (found.isSymbolicLink()) {
            Files.createSymbolicLink(to, targetOf(real));
            return;
        }
        if (found.isRegularFile()) {
            reserve(found.size());
            try (InputStream content = from.read(name)) {
                Files.copy(content, to);
            }
        } else if (real.equals(source.resolve(GIT_OBJECTS))) {
            Files.createDirectories(to.resolve("pack"));
            Files.writeString(Files.createDirectory(to.resolve("info")).resolve("alternates"), borrowedObjects + "\n");
        } else {
            try (Folder child = from.child(name)) {
                copyEntries(child, Files.createDirectory(to));
            }
        }
        Files.setLastModifiedTime(to, found.lastModifiedTime());
        PosixFileAttributeView posix = from.view(name, PosixFileAttributeView.class);
        if (posix != null) {
            Files.setPosixFilePermissions(to, posix.readAttributes().permissions());
        }
    }

    private Path targetOf(Path link) throws IOException {
        Path written = Files.readSymbolicLink(link);
        if (!moved) {
            return written;
        }
        Path target = link.resolveSibling(written).normalize();
        if (!target.startsWith(source)) {
            return target;
        }
        return written.isAbsolute() ? copy.resolve(source.relativize(target)) : written;
    }

    private void reserve(long size) {
        bytes += size;
        if (bytes > (long) MOST_GB << 30) {
            throw new ProblemException(
                    "The check needs a copy of the workspace, which holds over " + MOST_GB + " GB.",
                    "Work in a smaller folder, or on Linux install bubblewrap 0.11 or later, which needs no copy.");
        }
    }
}
