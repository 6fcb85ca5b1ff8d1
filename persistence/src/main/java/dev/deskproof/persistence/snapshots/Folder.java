package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A folder in a workspace, opened on first use and through its parent. Where the platform has
 * {@link SecureDirectoryStream}, not even a link that appears meanwhile leads a read or a write elsewhere.
 */
@SuppressWarnings("StreamResourceLeak") // Each stream is closed with its Folder.
final class Folder implements Closeable {
    private final Path path;
    private final @Nullable Folder parent;
    private @Nullable DirectoryStream<Path> stream;

    private Folder(Path path, @Nullable Folder parent) {
        this.path = path;
        this.parent = parent;
    }

    static Folder at(Path realPath) {
        return new Folder(realPath, null);
    }

    Folder child(Path name) {
        return new Folder(path.resolve(name), this);
    }

    Path path() {
        return path;
    }

    /** The names, unless there are more than {@code most}. It can be asked once. */
    Optional<Map<String, Path>> names(int most) throws IOException {
        var names = new HashMap<String, Path>();
        try {
            for (Path entry : open()) {
                if (names.size() == most) {
                    return Optional.empty();
                }
                Path name = entry.getFileName();
                names.put(Names.text(name), name);
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        return Optional.of(names);
    }

    /** Java gives the ctime only by path, so this tells whether to read and is never what is read. */
    Stat stat(Path name) throws IOException {
        return Stat.of(path.resolve(name));
    }

    /** A regular file's bytes or a link's target, and nothing else: a pipe would block for ever. */
    InputStream read(Path name) throws IOException {
        BasicFileAttributes found = attributes(name);
        if (found.isSymbolicLink()) {
            // Java cannot make a link with a doubled or final slash, so the target is kept as it would be restored.
            Path target = Names.path(Names.text(Files.readSymbolicLink(path.resolve(name))));
            return new ByteArrayInputStream(Names.text(target).getBytes(UTF_8));
        }
        if (!found.isRegularFile()) {
            throw new FileSystemException(name.toString(), null, "not a regular file");
        }
        return Channels.newInputStream(channel(name, Set.of(READ, NOFOLLOW_LINKS)));
    }

    FileChannel channel(Path name, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        return open() instanceof SecureDirectoryStream<Path> held
                ? (FileChannel) held.newByteChannel(name, options, attributes)
                : FileChannel.open(path.resolve(name), options, attributes);
    }

    /** {@code null} where files have no such permissions. */
    @Nullable
    PosixFileAttributeView permissions(Path name) throws IOException {
        return open() instanceof SecureDirectoryStream<Path> held
                ? held.getFileAttributeView(name, PosixFileAttributeView.class, NOFOLLOW_LINKS)
                : Files.getFileAttributeView(path.resolve(name), PosixFileAttributeView.class, NOFOLLOW_LINKS);
    }

    /** Renames in one step, replacing a file of the new name. */
    void move(Path name, Folder destination, Path newName) throws IOException {
        if (open() instanceof SecureDirectoryStream<Path> from
                && destination.open() instanceof SecureDirectoryStream<Path> to) {
            from.move(name, to, newName);
        } else {
            Files.move(path.resolve(name), destination.path.resolve(newName), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    void deleteFile(Path name) throws IOException {
        if (open() instanceof SecureDirectoryStream<Path> held) {
            held.deleteFile(name);
        } else {
            Files.delete(path.resolve(name));
        }
    }

    void deleteEmptyFolder(Path name) throws IOException {
        if (open() instanceof SecureDirectoryStream<Path> held) {
            held.deleteDirectory(name);
        } else if (stat(name).isFolder()) {
            Files.delete(path.resolve(name));
        }
    }

    /** @throws NotDirectoryException if a link or file stands in the place of this folder or of one above it */
    DirectoryStream<Path> open() throws IOException {
        if (stream == null) {
            boolean isFolder = parent == null
                    ? path.toRealPath().equals(path) && Files.isDirectory(path)
                    : isPlainFolder(parent.attributes(path.getFileName()));
            if (!isFolder) {
                throw new NotDirectoryException(path.toString());
            }
            stream = parent != null && parent.open() instanceof SecureDirectoryStream<Path> held
                    ? held.newDirectoryStream(path.getFileName(), NOFOLLOW_LINKS)
                    : Files.newDirectoryStream(path);
        }
        return stream;
    }

    /** A Windows junction is both a folder and something other. */
    private static boolean isPlainFolder(BasicFileAttributes found) {
        return found.isDirectory() && !found.isOther();
    }

    private BasicFileAttributes attributes(Path name) throws IOException {
        PosixFileAttributeView view = permissions(name);
        return view != null
                ? view.readAttributes()
                : Files.readAttributes(path.resolve(name), BasicFileAttributes.class, NOFOLLOW_LINKS);
    }

    @Override
    public void close() {
        try {
            if (stream != null) {
                stream.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
