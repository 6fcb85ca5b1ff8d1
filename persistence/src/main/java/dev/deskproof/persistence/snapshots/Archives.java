package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.persistence.folders.OwnerOnly;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HexFormat;

/** The folder of all snapshots. Each workspace has a folder in it, with its archive and a label that names it. */
final class Archives {
    private static final String LABEL = "workspace";
    private static final String SWEPT = "swept";
    private static final Duration DAY = Duration.ofDays(1);
    private static final Duration KEPT_UNUSED = Duration.ofDays(90);
    /** A missing workspace may be on a disk that is not plugged in, or be the very thing to undo. */
    private static final Duration KEPT_MISSING = Duration.ofDays(14);

    private final Path root;

    Archives(Path root) {
        this.root = root;
    }

    /** Notes that a workspace is in use, and returns whether it is new here. */
    boolean enrol(Path workspace) {
        Path label = folderOf(workspace).resolve(LABEL);
        boolean isNew = !Files.exists(label);
        try {
            if (isNew) {
                OwnerOnly.folder(root);
                OwnerOnly.folder(folderOf(workspace));
                Files.write(OwnerOnly.file(label), Names.text(workspace).getBytes(UTF_8), StandardOpenOption.WRITE);
            } else if (isOlder(label, DAY)) {
                touch(label);
            }
            return isNew;
        } catch (IOException e) {
            throw Disk.failure(root, e);
        }
    }

    Archive open(Path workspace) {
        enrol(workspace);
        try {
            return new Archive(OwnerOnly.file(folderOf(workspace).resolve("snapshots.db")));
        } catch (IOException e) {
            throw Disk.failure(root, e);
        }
    }

    /** Removes the snapshots of workspaces that are gone or long unused, at most once a day. */
    void sweep() {
        Path swept = root.resolve(SWEPT);
        if (!isOlder(swept, DAY)) {
            return;
        }
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(root)) {
            touch(OwnerOnly.file(swept));
            for (Path folder : folders) {
                if (Files.isDirectory(folder) && isAbandoned(folder)) {
                    remove(folder);
                }
            }
        } catch (IOException ignored) {
            // Another process may be sweeping too, and what is left is tried again tomorrow.
        }
    }

    private static boolean isAbandoned(Path folder) throws IOException {
        Path label = folder.resolve(LABEL);
        if (!Files.exists(label)) {
            return isOlder(folder, DAY);
        }
        return isOlder(label, KEPT_UNUSED)
                || (isOlder(label, KEPT_MISSING) && Files.notExists(Names.path(Files.readString(label))));
    }

    /** Renamed first, so that nobody finds an archive without its journal. */
    private void remove(Path folder) throws IOException {
        Path doomed = Files.move(folder, root.resolve("removed-" + Catalog.randomName()));
        try (DirectoryStream<Path> files = Files.newDirectoryStream(doomed)) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
        Files.delete(doomed);
    }

    private static boolean isOlder(Path file, Duration age) {
        return System.currentTimeMillis() - file.toFile().lastModified() > age.toMillis();
    }

    private static void touch(Path file) throws IOException {
        Files.setLastModifiedTime(file, FileTime.fromMillis(System.currentTimeMillis()));
    }

    /** Named by FNV-1a, since a cryptographic hash takes longer to load than an empty snapshot to take. */
    private Path folderOf(Path workspace) {
        long hash = 0xcbf29ce484222325L;
        for (byte next : Names.text(workspace).getBytes(UTF_8)) {
            hash = (hash ^ (next & 0xff)) * 0x100000001b3L;
        }
        return root.resolve(HexFormat.of().toHexDigits(hash));
    }
}
