package dev.deskproof.tools.sandbox;

import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import dev.deskproof.core.workspace.PathPolicy.Zone;
import dev.deskproof.core.workspace.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sandbox shows of this machine: the path policy's zones, the system, the toolchains and git's folders. */
final class View {
    private final NavigableMap<Path, Access> zones = new TreeMap<>();
    private final Map<Path, Path> links = new TreeMap<>();

    private final GitSettings gitSettings;

    /** Also creates the folders that the run is to have. */
    View(Surroundings around, GitFolders git) throws IOException {
        PathPolicy paths = around.paths();
        Places places = paths.places();
        for (Path folder : List.of(places.temp(), places.output(), places.cache())) {
            Files.createDirectories(folder);
        }
        if (!paths.isReadOnly() && Files.notExists(paths.writableFolder(), LinkOption.NOFOLLOW_LINKS)) {
            Files.createDirectories(paths.writableFolder());
        }
        for (Zone zone : paths.zones()) {
            // A link may hide its target but never show it. The root would show the host's sockets.
            Programs.real(zone.path())
                    .filter(real -> !isShown(zone.access()) || (real.equals(zone.path()) && real.getParent() != null))
                    .ifPresent(real -> zones.put(real, zone.access()));
        }
        gitSettings = GitSettings.of(around);
        for (Path candidate : Stream.concat(Toolchains.candidates(around).stream(), gitSettings.locations().stream())
                .toList()) {
            if (!candidate.startsWith(paths.writableFolder())) {
                Programs.real(candidate).ifPresent(real -> addToolchain(candidate, real, paths));
            }
        }
        zones.putAll(git.zones());
    }

    private void addToolchain(Path named, Path real, PathPolicy paths) {
        if (paths.places().home().startsWith(real)
                || paths.accessTo(real) == Access.FORBIDDEN
                || Path.of("/tmp").startsWith(real)) {
            return;
        }
        if (!shows(real)) {
            zones.putIfAbsent(real, Access.READ);
        }
        if (!named.equals(real)) {
            links.put(named, real);
        }
    }

    GitSettings gitSettings() {
        return gitSettings;
    }

    static boolean isShown(Access access) {
        return access == Access.READ || access == Access.WRITE;
    }

    /** Real paths that exist, each after those that contain it. */
    List<Zone> zones() {
        return zones.entrySet().stream()
                .map(zone -> new Zone(zone.getKey(), zone.getValue()))
                .toList();
    }

    /** The links by which toolchains are known, and their targets, where no zone or other link shows them already. */
    Map<Path, Path> missingLinks() {
        var missing = new TreeMap<Path, Path>();
        links.forEach((link, target) -> {
            if (!shows(link) && missing.keySet().stream().noneMatch(link::startsWith)) {
                missing.put(link, target);
            }
        });
        return missing;
    }

    boolean shows(@Nullable Path path) {
        for (Path folder = path; folder != null; folder = folder.getParent()) {
            Access access = zones.get(folder);
            if (access != null) {
                return isShown(access);
            }
        }
        return false;
    }
}
