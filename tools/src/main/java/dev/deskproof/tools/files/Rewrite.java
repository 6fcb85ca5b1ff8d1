package dev.deskproof.tools.files;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.ProblemException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replaces a file's content in one durable step, or leaves it as it was. */
final class Rewrite {
    private static final Pattern NO_ROOM = Pattern.compile("No space left|quota exceeded|not enough space");

    /** Runs in one process take turns at a file, so that neither loses the other's change. */
    private static final List<ReentrantLock> TURNS =
            Stream.generate(ReentrantLock::new).limit(32).toList();

    /** What tells one state of a file from the next. */
    private record Version(@Nullable Object key, FileTime modified, long size) {
        static Optional<Version> of(Folder folder, Path name) throws IOException {
            return folder.find(name).map(file -> new Version(file.fileKey(), file.lastModifiedTime(), file.size()));
        }
    }

    private Rewrite() {}

    /** What the file holds, as far as one byte past {@link Content#LIMIT}; empty if there is no file. */
    static Optional<Content> current(Location file) {
        try {
            return Optional.of(Content.of(file.read(Content.LIMIT + 1)));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw file.explain(e);
        }
    }

    /** Gives the file the content that {@code change} makes of its present one, and creates any missing folders. */
    static void apply(Location file, Function<Optional<Content>, Content> change) throws InterruptedException {
        ReentrantLock turn = TURNS.get(Math.floorMod(file.real().hashCode(), TURNS.size()));
        turn.lockInterruptibly();
        try (Folder folder = file.parent().createFolder()) {
            Optional<Version> seen = Version.of(folder, file.fileName());
            replace(file, folder, seen, change.apply(current(file)));
        } catch (IOException e) {
            throw isDiskFull(file, e) ? new DiskFullException(file.real(), e) : file.explain(e);
        } finally {
            turn.unlock();
        }
    }

    private static void replace(Location file, Folder folder, Optional<Version> seen, Content content)
            throws IOException {
        PosixFileAttributeView view = folder.view(file.fileName(), PosixFileAttributeView.class);
        PosixFileAttributes old = seen.isPresent() && view != null ? view.readAttributes() : null;
        if (old != null && !old.permissions().contains(OWNER_WRITE)) {
            throw new ProblemException(
                    file.name() + " is marked read-only.", "If it is meant to change, run chmod u+w on it first.");
        }
        // Until it has the old file's mode, the copy is private, as the old file may be.
        FileAttribute<?>[] mode = old == null
                ? new FileAttribute<?>[0]
                : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE))};
        Path spare = Folder.spareName();
        try {
            try (FileChannel channel = folder.channel(spare, Set.of(CREATE_NEW, WRITE), mode)) {
                Channels.newOutputStream(channel).write(content.bytes());
                if (old != null) {
                    inherit(old, requireNonNull(folder.view(spare, PosixFileAttributeView.class)));
                }
                channel.force(true);
            }
            if (!Version.of(folder, file.fileName()).equals(seen)) {
                throw new ProblemException(
                        "Something else changed " + file.name() + " just now, so it was left alone.",
                        "Read it and try again.");
            }
            folder.move(spare, folder, file.fileName());
        } finally {
            if (folder.find(spare).isPresent()) {
                folder.delete(spare);
            }
        }
        flush(folder);
    }

    private static void inherit(PosixFileAttributes old, PosixFileAttributeView copy) throws IOException {
        try {
            copy.setGroup(old.group());
            copy.setOwner(old.owner());
        } catch (IOException ignored) {
            // Only root may give a file away.
        }
        if (!copy.readAttributes().permissions().equals(old.permissions())) {
            copy.setPermissions(old.permissions());
        }
    }

    private static void flush(Folder folder) {
        try (FileChannel entries = folder.channel(Path.of("."), Set.of(READ))) {
            entries.force(true);
        } catch (IOException ignored) {
            // Not every file system can flush a folder, and the file has been replaced either way.
        }
    }

    /** Java has no error codes, and the system's message may be in any language. */
    private static boolean isDiskFull(Location file, IOException failure) {
        File disk = RealPaths.existingPartOf(file.real()).toFile();
        return NO_ROOM.matcher(String.valueOf(failure.getMessage())).find()
                || (disk.canWrite() && disk.getTotalSpace() > 0 && disk.getUsableSpace() == 0);
    }
}
