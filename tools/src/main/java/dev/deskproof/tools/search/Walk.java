package dev.deskproof.tools.search;

import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import dev.deskproof.core.workspace.PathPolicy.Zone;
import dev.deskproof.tools.files.Folder;
import dev.deskproof.tools.files.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a search through a tree in order of name, following no link and entering nothing that the policy hides. */
final class Walk {
    private static final Path GIT = Path.of(".git");
    private static final Path GITIGNORE = Path.of(".gitignore");
    private static final int DEEPEST = 100;

    /** Something other than a folder, while the folder that holds it is open. */
    record Entry(Folder folder, Path name, BasicFileAttributes attributes, PathPolicy policy) {
        String label() {
            return new Location(folder.path().resolve(name), policy).name().replace("\n", "\\n");
        }
    }

    private final Location root;
    private final Search search;
    private final Report report;
    private final Set<Path> barred;

    Walk(Location root, Search search, Report report) {
        this.root = root;
        this.search = search;
        this.report = report;
        this.barred = root.policy().zones().stream()
                .filter(zone -> zone.access() == Access.HIDDEN || zone.access() == Access.FORBIDDEN)
                .map(Zone::path)
                .collect(Collectors.toSet());
    }

    void run(boolean includeIgnored) throws IOException, InterruptedException {
        if (root.isFolder()) {
            try (Folder folder = root.openFolder()) {
                enter(folder, "", includeIgnored ? null : Ignores.above(root));
            }
        } else {
            try (Folder folder = root.parent().openFolder()) {
                Path name = root.fileName();
                search.visit(new Entry(folder, name, folder.attributes(name), root.policy()), report);
            }
        }
    }

    private void enter(Folder folder, String prefix, @Nullable Ignores inherited)
            throws IOException, InterruptedException {
        List<Path> names = folder.names();
        Ignores ignores = inherited != null && (names.contains(GIT) || names.contains(GITIGNORE))
                ? inherited.within(new Location(folder.path(), root.policy()), names.contains(GIT))
                : inherited;
        for (Path name : names) {
            if (report.isOver()) {
                return;
            }
            Path path = folder.path().resolve(name);
            if (name.equals(GIT) || barred.contains(path)) {
                continue;
            }
            try {
                var entry = new Entry(folder, name, folder.attributes(name), root.policy());
                boolean isFolder = entry.attributes().isDirectory();
                if (!isFolder && !search.wants(prefix + name)) {
                    continue;
                }
                if (ignores != null && ignores.cover(path, isFolder)) {
                    report.ignored();
                } else if (!isFolder) {
                    search.visit(entry, report);
                } else if (path.getNameCount() - root.real().getNameCount() > DEEPEST) {
                    report.leftOut("over " + DEEPEST + " folders deep", entry.label());
                } else {
                    try (Folder child = folder.child(name)) {
                        enter(child, prefix + name + "/", ignores);
                    }
                }
            } catch (IOException e) {
                report.leftOut("unreadable", new Location(path, root.policy()).name());
            }
        }
    }
}
