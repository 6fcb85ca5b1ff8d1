package dev.deskproof.core.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Paths in the workspace, some of them perhaps a shell's patterns. */
final class PathSet {
    private final Set<String> paths = new HashSet<>();
    private final Set<String> foldersAbove = new HashSet<>();
    private final List<Glob> patterns = new ArrayList<>();

    void add(String path) {
        paths.add(path);
        for (int end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
            foldersAbove.add(path.substring(0, end));
        }
    }

    /** A pattern also stands for itself, as {@code [id].js} does in a shell. */
    void addPattern(String pattern) {
        add(pattern);
        if (pattern.chars().anyMatch(sign -> "*?[{".indexOf(sign) >= 0)) {
            Glob.parse(pattern).ifPresent(patterns::add);
        }
    }

    boolean has(String path) {
        for (Glob pattern : patterns) {
            if (pattern.matches(path)) {
                return true;
            }
        }
        return paths.contains(path);
    }

    /** Whether it has the path or a folder above it, other than the workspace. */
    boolean holds(String path) {
        for (int end = path.length(); end > 0 && !paths.isEmpty(); end = path.lastIndexOf('/', end - 1)) {
            if (has(path.substring(0, end))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a link at this path would divert one of these. */
    boolean leadsThrough(String path) {
        return foldersAbove.contains(path);
    }
}
