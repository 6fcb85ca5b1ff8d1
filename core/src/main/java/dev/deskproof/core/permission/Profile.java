package dev.deskproof.core.permission;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The permission envelope. Each run keeps its own copy.
 *
 * @param roots real paths that may be read besides the workspace
 * @param hosts hosts that may be reached
 */
public record Profile(Mode mode, List<Path> roots, List<Grant> hosts) {
    public Profile {
        roots = roots.stream().distinct().toList();
        hosts = hosts.stream().distinct().toList();
    }

    public static Profile of(Mode mode) {
        return new Profile(mode, List.of(), List.of());
    }

    public Profile withMode(Mode other) {
        return new Profile(other, roots, hosts);
    }

    public Profile plusRoots(List<Path> more) {
        return new Profile(mode, Stream.concat(roots.stream(), more.stream()).toList(), hosts);
    }

    public Profile plusHosts(List<Grant> more) {
        return new Profile(
                mode, roots, Stream.concat(hosts.stream(), more.stream()).toList());
    }
}
