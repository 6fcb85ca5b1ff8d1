package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.text.Texts;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A folder that a scan has reached, which can say what in it is generated. Rules are read only when it is asked. */
final class Site implements AutoCloseable {
    /** Loaded with the first folder that is judged. */
    private static final class Usual {
        static final Set<String> FOLDERS =
                Set.of(Texts.of(Site.class, "generated-folders.txt").split("\n", -1));
    }

    private final Folder folder;
    private final String path;
    private final String name;
    private final @Nullable Site parent;
    private final int depth;
    private boolean isRepository;
    private @Nullable IgnoreRules rules;
    private @Nullable GitIndex index;
    private @Nullable Boolean looksGenerated;

    Site(Folder top, String path) {
        this(top, path, path, null);
    }

    private Site(Folder folder, String path, String name, @Nullable Site parent) {
        this.folder = folder;
        this.path = path;
        this.name = name;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    Site child(String name, Path file) {
        return new Site(folder.child(file), pathOf(name), name, this);
    }

    Folder folder() {
        return folder;
    }

    String name() {
        return name;
    }

    int depth() {
        return depth;
    }

    String path() {
        return path;
    }

    String pathOf(String entry) {
        return Entry.join(path, entry);
    }

    /** A repository has an index of its own, and inherits no rules. */
    void markAsRepository() {
        isRepository = true;
    }

    /** What was once not generated stays so, or a new rule could take it out of sight. */
    boolean isGenerated(String entry, Stat stat, Entry before) {
        boolean known = before.stat().exists() && before.stat().isFolder() == stat.isFolder();
        if (known && !before.generated()) {
            return false;
        }
        return looksGenerated(entry, stat.isFolder())
                && ((known && before.isStill(stat)) || !tracks(pathOf(entry), stat.isFolder()));
    }

    private boolean looksGenerated(String entry, boolean isFolder) {
        if (looksGenerated == null) {
            looksGenerated = parent != null && parent.looksGenerated(name, true);
        }
        return looksGenerated || (isFolder && Usual.FOLDERS.contains(entry)) || ignores(pathOf(entry), isFolder);
    }

    private boolean ignores(String whole, boolean isFolder) {
        if (rules == null) {
            rules = new IgnoreRules(folder, isRepository);
        }
        Boolean ignored = rules.ignore(relative(whole), isFolder);
        return ignored != null ? ignored : !isRepository && parent != null && parent.ignores(whole, isFolder);
    }

    private boolean tracks(String whole, boolean isFolder) {
        if (!isRepository) {
            return parent != null && parent.tracks(whole, isFolder);
        }
        if (index == null) {
            index = GitIndex.of(folder);
        }
        return index.tracks(relative(whole), isFolder);
    }

    private String relative(String whole) {
        return path.isEmpty() ? whole : whole.substring(path.length() + 1);
    }

    @Override
    public void close() {
        folder.close();
    }
}
