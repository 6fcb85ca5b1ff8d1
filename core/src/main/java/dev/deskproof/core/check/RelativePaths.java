package dev.deskproof.core.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;

/** Paths below the workspace, as text with forward slashes. */
final class RelativePaths {
    static final int LONGEST = 4000;

    private RelativePaths() {}

    /** Without empty names and dots, or {@code .} for the workspace; empty if it climbs out. */
    static Optional<String> shortest(String path) {
        var names = new ArrayList<String>();
        for (String name : path.split("/", -1)) {
            if (name.equals("..")) {
                if (names.isEmpty()) {
                    return Optional.empty();
                }
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return Optional.of(names.isEmpty() ? "." : String.join("/", names));
    }

    /** Where a path leads from a folder, if that is in the workspace. Either may be absolute. */
    static Optional<String> within(Path workspace, String folder, String path) {
        String root = workspace.toString().replace('\\', '/');
        String whole = follow(follow(root, folder), path);
        String top = shortest(root).orElseThrow() + "/";
        return shortest(whole)
                .map(found -> found + "/")
                .filter(found -> found.startsWith(top) || top.equals("./"))
                .flatMap(found -> shortest(top.equals("./") ? found : found.substring(top.length())));
    }

    static String follow(String folder, String path) {
        return path.startsWith("/") || path.startsWith(":/", 1) ? path : folder + "/" + path;
    }

    static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
