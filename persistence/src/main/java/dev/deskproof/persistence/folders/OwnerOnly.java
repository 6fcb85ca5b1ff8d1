package dev.deskproof.persistence.folders;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;

/** Creates files and folders that only their owner can open, where the file system knows of such a thing. */
public final class OwnerOnly {
    private static final String FOLDER = "rwx------";
    private static final String FILE = "rw-------";

    private OwnerOnly() {}

    /** The real path of the data folder. One that already holds other things keeps its permissions. */
    public static Path dataFolder(Path path) throws IOException {
        Path data = folder(path).toRealPath();
        try (var entries = Files.list(data)) {
            if (isPosix(data) && entries.findAny().isEmpty()) {
                Files.setPosixFilePermissions(data, PosixFilePermissions.fromString(FOLDER));
            }
        }
        return data;
    }

    public static Path folder(Path path) throws IOException {
        return Files.isDirectory(path) ? path : Files.createDirectories(path, permissions(path, FOLDER));
    }

    /** Never opens a file that exists: closing it would drop this process's locks on it. */
    public static synchronized Path file(Path path) throws IOException {
        try {
            return Files.createFile(path, permissions(path, FILE));
        } catch (FileAlreadyExistsException e) {
            return path;
        }
    }

    private static FileAttribute<?>[] permissions(Path path, String bits) {
        return isPosix(path)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(bits))}
                : new FileAttribute<?>[0];
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
