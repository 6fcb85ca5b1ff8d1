package dev.deskproof.tools.sandbox;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.tool.Surroundings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the folders outside the path policy that commands need: the system's, and the user's toolchains. */
final class Toolchains {
    /** Relative to the home folder. */
    static final List<String> IN_HOME = Listing.read("toolchains");

    private static final List<String> SYSTEM = Listing.read("system");
    private static final List<String> BESIDE_BIN =
            List.of("lib", "lib64", "libexec", "include", "share", "conf", "pyvenv.cfg");

    private Toolchains() {}

    /** Paths to make readable. Some may be links, or not exist. */
    static List<Path> candidates(Surroundings around) {
        Path home = around.paths().places().home();
        var paths = new ArrayList<Path>();
        SYSTEM.forEach(entry -> paths.addAll(expand(entry)));
        IN_HOME.forEach(name -> paths.add(home.resolve(name)));
        Programs.searchPath(around).forEach(folder -> paths.addAll(installationOf(folder, home)));
        for (String variable : Environment.LOCATIONS) {
            Programs.absolute(around.environment().getOrDefault(variable, "")).ifPresent(paths::add);
        }
        paths.add(Path.of(System.getProperty("java.home")));
        return paths;
    }

    private static List<Path> expand(String entry) {
        if (!entry.endsWith("*")) {
            return List.of(Path.of(entry));
        }
        var pattern = new File(entry);
        File[] found = requireNonNull(pattern.getParentFile())
                .listFiles((folder, name) -> Listing.matches(pattern.getName(), name));
        return found == null ? List.of() : Stream.of(found).map(File::toPath).toList();
    }

    /** A folder of programs with what they load. Never simply its parent, which could be anything. */
    private static List<Path> installationOf(Path programs, Path home) {
        for (Path folder = programs; folder != null; folder = folder.getParent()) {
            if (IN_HOME.stream().anyMatch(folder::endsWith)) {
                return List.of(folder);
            }
        }
        if (!programs.endsWith("bin") || home.equals(programs.getParent())) {
            return List.of(programs);
        }
        return Stream.concat(Stream.of(programs), BESIDE_BIN.stream().map(programs::resolveSibling))
                .toList();
    }
}
