package dev.deskproof.tools.sandbox;

import dev.deskproof.core.tool.Surroundings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds programs that Deskproof itself chooses to run. */
public final class Programs {
    private Programs() {}

    /** The program on the search path. Folders that a command could have written to do not count. */
    public static Optional<Path> find(String name, Surroundings around) {
        return searchPath(around).stream()
                .filter(folder -> !folder.startsWith(around.paths().writableFolder()))
                .map(folder -> folder.resolve(name))
                .filter(file -> Files.isExecutable(file) && Files.isRegularFile(file))
                .findFirst();
    }

    static List<Path> searchPath(Surroundings around) {
        Map<String, String> environment = around.environment();
        return Stream.of(environment
                        .getOrDefault("PATH", environment.getOrDefault("Path", Environment.DEFAULT_PATH))
                        .split(File.pathSeparator))
                .flatMap(entry -> absolute(entry).stream())
                .distinct()
                .toList();
    }

    static Optional<Path> absolute(String text) {
        try {
            return Optional.of(Path.of(text)).filter(Path::isAbsolute).map(Path::normalize);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** The path with links resolved; empty if it leads nowhere. */
    static Optional<Path> real(Path path) {
        try {
            return Files.exists(path) ? Optional.of(path.toRealPath()) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
