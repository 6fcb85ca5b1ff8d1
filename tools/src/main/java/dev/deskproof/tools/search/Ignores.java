package dev.deskproof.tools.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.tools.files.Location;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jgit.ignore.IgnoreNode;

/** The rules by which git ignores the entries of one folder: its own, then those of each folder above. */
final class Ignores {
    static final Ignores NONE = new Ignores(List.of());

    private static final int LARGEST_FILE = 1 << 20;
    private static final String GIT_LINK = "gitdir:";

    /** Rules, and how many characters of an absolute path lead to the folder that they are for. */
    private record Level(IgnoreNode rules, int prefix) {}

    private final List<Level> levels;

    private Ignores(List<Level> levels) {
        this.levels = levels;
    }

    /** The rules that a folder inherits, from the top of its repository or else from the workspace. */
    static Ignores above(Location folder) {
        Path top = folder.repository().orElse(folder.policy().places().workspace());
        Ignores ignores = NONE;
        if (folder.real().startsWith(top)) {
            Path here = top;
            for (int i = top.getNameCount(); i < folder.real().getNameCount(); i++) {
                ignores = ignores.within(new Location(here, folder.policy()), here.equals(top));
                here = here.resolve(folder.real().getName(i));
            }
        }
        return ignores;
    }

    /** The rules inside a folder that inherits these. A repository inherits none. */
    Ignores within(Location folder, boolean isRepository) {
        Ignores inherited = isRepository ? NONE.plus(folder, gitFolder(folder).resolve("info/exclude")) : this;
        return inherited.plus(folder, folder.real().resolve(".gitignore"));
    }

    boolean cover(Path path, boolean isFolder) {
        String whole = path.toString().replace(File.separatorChar, '/');
        for (Level level : levels.reversed()) {
            Boolean ignored = level.rules().checkIgnored(whole.substring(level.prefix()), isFolder);
            if (ignored != null) {
                return ignored;
            }
        }
        return false;
    }

    private Ignores plus(Location folder, Path file) {
        String text = read(file, folder).replace("\uFEFF", "");
        if (text.isEmpty()) {
            return this;
        }
        var rules = new IgnoreNode();
        try {
            rules.parse(file.toString(), new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var level = new Level(rules, folder.real().resolve("x").toString().length() - 1);
        return new Ignores(Stream.concat(levels.stream(), Stream.of(level)).toList());
    }

    /** In a submodule or a linked worktree, {@code .git} is a file that points to the folder. */
    private static Path gitFolder(Location repository) {
        Path git = repository.real().resolve(".git");
        String link = read(git, repository);
        try {
            if (link.startsWith(GIT_LINK)) {
                Path own = git.resolveSibling(link.substring(GIT_LINK.length()).strip())
                        .normalize();
                return own.resolve(read(own.resolve("commondir"), repository).strip())
                        .normalize();
            }
            return git;
        } catch (InvalidPathException e) {
            return git;
        }
    }

    /** Like git, takes a file that is missing, unreadable or a link for an empty one. */
    private static String read(Path file, Location near) {
        try {
            return new String(new Location(file, near.policy()).read(LARGEST_FILE), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }
}
