package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.snapshot.FileVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Writes at the end of one route. Each thing is made under a spare name and renamed into place. Java can make folders
 * and links only by path, so those are made in the route's base, whose path no run can change.
 */
final class Placing {
    private static final int OWNER = 0700;

    private final Route route;
    private final Folder base;

    Placing(Route route) {
        this.route = route;
        this.base = route.folders().getFirst();
    }

    /** Makes the missing folders, with the given modes or, for 0, the usual ones. */
    void makeFolders(ToIntFunction<Path> modes) throws IOException {
        Path above = requireNonNull(base.path().getParent());
        if (!Stat.of(base.path()).exists() && above.toRealPath().equals(above)) {
            Files.createDirectory(base.path());
        }
        base.open();
        Folder parent = base;
        for (Folder folder : route.folders().subList(1, route.folders().size())) {
            Path name = folder.path().getFileName();
            if (!parent.stat(name).exists()) {
                makeFolder(parent, name, modes.applyAsInt(folder.path()));
            }
            folder.open();
            parent = folder;
        }
    }

    private void makeFolder(Folder parent, Path name, int mode) throws IOException {
        Path spare = spareName();
        Files.createDirectory(base.path().resolve(spare));
        try {
            if (mode != 0) {
                setMode(base, spare, mode | OWNER);
            }
            base.move(spare, parent, name);
        } catch (IOException e) {
            base.deleteEmptyFolder(spare);
            throw e;
        }
    }

    /** Puts a version in the place of what was seen there. Returns false, and leaves it, if that has changed again. */
    boolean put(FileVersion version, InputStream content, Stat seen) throws IOException {
        Folder workshop = version.isLink() ? base : route.folder();
        Path spare = spareName();
        try {
            if (version.isLink()) {
                Files.createSymbolicLink(
                        base.path().resolve(spare), Names.path(new String(content.readAllBytes(), UTF_8)));
            } else {
                write(workshop, spare, content, version.mode());
            }
            if (seen.isFolder()) {
                removeHollow(route.folder(), route.name(), 0);
            } else if (!route.stat().matches(seen)) {
                return false;
            }
            workshop.move(spare, route.folder(), route.name());
            flush();
            return true;
        } finally {
            if (workshop.stat(spare).exists()) {
                workshop.deleteFile(spare);
            }
        }
    }

    /** Returns false, and leaves the file, if it has changed since it was seen. */
    boolean delete(Stat seen) throws IOException {
        if (!route.stat().matches(seen)) {
            return false;
        }
        route.folder().deleteFile(route.name());
        return true;
    }

    /** The copy is private until it has its own mode, as the file may be. */
    private static void write(Folder folder, Path name, InputStream content, int mode) throws IOException {
        FileAttribute<?>[] ownerOnly = folder.permissions(name) == null
                ? new FileAttribute<?>[0]
                : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissionsOf(0600))};
        try (FileChannel channel = folder.channel(name, Set.of(CREATE_NEW, WRITE), ownerOnly)) {
            content.transferTo(Channels.newOutputStream(channel));
            setMode(folder, name, mode);
            channel.force(true);
        }
    }

    /** Removes a folder that holds nothing but folders like it. */
    private static void removeHollow(Folder parent, Path name, int depth) throws IOException {
        try (Folder folder = parent.child(name)) {
            for (Path inner :
                    folder.names(Limits.ENTRIES_IN_A_FOLDER).orElse(Map.of()).values()) {
                if (depth > Limits.DEPTH || !folder.stat(inner).isFolder()) {
                    throw new DirectoryNotEmptyException(folder.path().toString());
                }
                removeHollow(folder, inner, depth + 1);
            }
        }
        parent.deleteEmptyFolder(name);
    }

    private void flush() {
        try (FileChannel entries = route.folder().channel(Path.of("."), Set.of(READ))) {
            entries.force(true);
        } catch (IOException ignored) {
            // Not every file system can flush a folder, and the file is in place either way.
        }
    }

    private static void setMode(Folder folder, Path name, int mode) throws IOException {
        PosixFileAttributeView view = folder.permissions(name);
        Set<PosixFilePermission> wanted = permissionsOf(mode);
        if (view != null && !view.readAttributes().permissions().equals(wanted)) {
            view.setPermissions(wanted);
        }
    }

    private static Set<PosixFilePermission> permissionsOf(int mode) {
        var bits = new StringBuilder();
        for (int i = 0; i < 9; i++) {
            bits.append((mode & (0400 >> i)) == 0 ? '-' : "rwx".charAt(i % 3));
        }
        return PosixFilePermissions.fromString(bits.toString());
    }

    private static Path spareName() {
        return Path.of(".deskproof-" + Catalog.randomName() + ".tmp");
    }
}
