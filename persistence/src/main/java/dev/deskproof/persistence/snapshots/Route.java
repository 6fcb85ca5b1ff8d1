package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.FileVersion;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The folders from a base down to one file's, each reached through the one before. */
final class Route implements Closeable {
    private final List<Folder> folders = new ArrayList<>();
    private final Path name;

    Route(Path base, Path file) {
        this.name = file.getFileName();
        folders.add(Folder.at(base));
        for (int i = base.getNameCount(); i < file.getNameCount() - 1; i++) {
            folders.add(folders.getLast().child(file.getName(i)));
        }
    }

    /** The base first. */
    List<Folder> folders() {
        return folders;
    }

    Folder folder() {
        return folders.getLast();
    }

    Path name() {
        return name;
    }

    /** @throws java.nio.file.NotDirectoryException if a link or a file stands in the place of a folder */
    Stat stat() throws IOException {
        try {
            folder().open();
        } catch (NoSuchFileException e) {
            return Stat.ABSENT;
        }
        return folder().stat(name);
    }

    /** What the file holds, read afresh; {@code null} if it is no regular file or link. */
    @Nullable
    FileVersion version(Stat stat) throws IOException {
        if (!stat.hasContent()) {
            return null;
        }
        try (var content = new Hashing(folder().read(name), stat)) {
            content.drain();
            return new FileVersion(content.sha256(), content.size(), stat.mode());
        }
    }

    @Override
    public void close() {
        folders.forEach(Folder::close);
    }
}
