package dev.deskproof.tools.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Deletes folders that commands have written in. */
public final class Trees {
    private Trees() {}

    /** Deletes a file, a link or a whole folder, whatever its permissions. No link is followed. */
    public static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            unlock(path);
            for (Path entry : entries(path)) {
                delete(entry);
            }
        } else if (File.separatorChar == '\\' && !Files.isSymbolicLink(path)) {
            path.toFile().setWritable(true);
        }
        Files.deleteIfExists(path);
    }

    /** Deletes what nobody needs any more, as far as it can. */
    public static void discard(Path path) {
        try {
            delete(path);
        } catch (IOException e) {
            System.getLogger("dev.deskproof").log(System.Logger.Level.WARNING, "Could not delete " + path, e);
        }
    }

    /** Lets the owner list and change a folder. */
    public static void unlock(Path folder) {
        if (!Files.isReadable(folder) || !Files.isWritable(folder) || !Files.isExecutable(folder)) {
            File file = folder.toFile();
            file.setReadable(true);
            file.setWritable(true);
            file.setExecutable(true);
        }
    }

    public static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
