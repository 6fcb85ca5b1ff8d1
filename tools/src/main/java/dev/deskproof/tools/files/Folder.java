package dev.deskproof.tools.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * An open folder, whose entries are used by name and never through a link. Where the platform has
 * {@link SecureDirectoryStream}, it stays the same folder whatever happens to its path meanwhile.
 */
@SuppressWarnings("StreamResourceLeak") // Each stream is closed with its Folder.
public final class Folder implements Closeable {
    private static final int MOST_ENTRIES = 250_000;

    private final Path path;
    private final DirectoryStream<Path> stream;

    private Folder(Path path, DirectoryStream<Path> stream) {
        this.path = path;
        this.stream = stream;
    }

    /** Opens {@code base} by its path, and walks from there down to {@code target}. */
    static Folder open(Path base, Path target, boolean create) throws IOException {
        requireFolder(base, Files.readAttributes(base, BasicFileAttributes.class, NOFOLLOW_LINKS));
        if (!base.toRealPath().equals(base)) {
            throw refusal(base, "a folder above it has become a link");
        }
        var here = new Folder(base, Files.newDirectoryStream(base));
        for (int i = base.getNameCount(); i < target.getNameCount(); i++) {
            try (Folder parent = here) {
                if (create && parent.find(target.getName(i)).isEmpty()) {
                    parent.create(target.getName(i), base);
                }
                here = parent.child(target.getName(i));
            }
        }
        return here;
    }

    /**
     * Java can make a folder only by its path, which a link could lead astray. So it is made in the base, whose path is
     * safe, and moved here.
     */
    private void create(Path name, Path base) throws IOException {
        try (Folder safe = open(base, base, false)) {
            Path made = Files.createDirectory(base.resolve(spareName()));
            try {
                safe.move(made.getFileName(), this, name);
            } catch (IOException e) {
                Files.deleteIfExists(made);
                if (e instanceof AtomicMoveNotSupportedException) {
                    throw refusal(name, "its folder is on a mounted disk, where mkdir -p must make it first");
                }
                if (find(name).isEmpty()) {
                    throw e;
                }
            }
        }
    }

    static Path spareName() {
        return Path.of(
                ".deskproof-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    public Path path() {
        return path;
    }

    /** The entries' names, sorted. It can be asked once. */
    public List<Path> names() throws IOException {
        var names = new ArrayList<Path>();
        try {
            for (Path entry : stream) {
                if (names.size() == MOST_ENTRIES) {
                    throw refusal(path, "it has more than " + MOST_ENTRIES + " entries");
                }
                names.add(entry.getFileName());
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        Collections.sort(names);
        return names;
    }

    public BasicFileAttributes attributes(Path name) throws IOException {
        return requireNonNull(view(name, BasicFileAttributeView.class)).readAttributes();
    }

    Optional<BasicFileAttributes> find(Path name) throws IOException {
        try {
            return Optional.of(attributes(name));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    public Folder child(Path name) throws IOException {
        requireFolder(name, attributes(name));
        return new Folder(
                path.resolve(name),
                stream instanceof SecureDirectoryStream<Path> held
                        ? held.newDirectoryStream(name, NOFOLLOW_LINKS)
                        : Files.newDirectoryStream(path.resolve(name)));
    }

    /** Opens a regular file and nothing else, since a pipe or device could block for ever. Reading is interruptible. */
    public InputStream read(Path name) throws IOException {
        BasicFileAttributes found = attributes(name);
        if (!found.isRegularFile()) {
            throw refusal(name, "it is " + kindOf(found) + ", not a regular file");
        }
        return Channels.newInputStream(channel(name, Set.of(READ, NOFOLLOW_LINKS)));
    }

    FileChannel channel(Path name, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        return stream instanceof SecureDirectoryStream<Path> held
                ? (FileChannel) held.newByteChannel(name, options, attributes)
                : FileChannel.open(path.resolve(name), options, attributes);
    }

    <V extends FileAttributeView> @Nullable V view(Path name, Class<V> type) {
        return stream instanceof SecureDirectoryStream<Path> held
                ? held.getFileAttributeView(name, type, NOFOLLOW_LINKS)
                : Files.getFileAttributeView(path.resolve(name), type, NOFOLLOW_LINKS);
    }

    /** Renames in one step, replacing a file of the new name. */
    void move(Path name, Folder destination, Path newName) throws IOException {
        if (stream instanceof SecureDirectoryStream<Path> from
                && destination.stream instanceof SecureDirectoryStream<Path> to) {
            from.move(name, to, newName);
        } else {
            Files.move(path.resolve(name), destination.path.resolve(newName), ATOMIC_MOVE);
        }
    }

    void delete(Path name) throws IOException {
        if (stream instanceof SecureDirectoryStream<Path> held) {
            held.deleteFile(name);
        } else {
            Files.delete(path.resolve(name));
        }
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private static void requireFolder(Path name, BasicFileAttributes found) throws IOException {
        if (!found.isDirectory()) {
            throw refusal(name, name.getFileName() + " is " + kindOf(found) + ", not a folder");
        }
    }

    private static String kindOf(BasicFileAttributes found) {
        if (found.isSymbolicLink()) {
            return "a link that loops or has just appeared";
        }
        return found.isOther() ? "a pipe, socket or device" : found.isDirectory() ? "a folder" : "a file";
    }

    private static FileSystemException refusal(Path name, String reason) {
        return new FileSystemException(name.toString(), null, reason);
    }
}
