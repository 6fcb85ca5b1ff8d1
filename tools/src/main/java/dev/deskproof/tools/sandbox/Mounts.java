package dev.deskproof.tools.sandbox;

import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import dev.deskproof.core.workspace.PathPolicy.Zone;
import dev.deskproof.core.workspace.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a view into bubblewrap's arguments. The sandbox starts empty, so what is not mounted does not exist. */
final class Mounts {
    private static final Path TMP = Path.of("/tmp");
    private static final List<String> RESOLVER_FILES = List.of("hosts", "host.conf");

    private final List<String> arguments = new ArrayList<>();
    private final List<Path> sealed = new ArrayList<>(List.of(Path.of("/")));
    private final Path temp;

    private Mounts(Path temp) {
        this.temp = temp;
    }

    static List<String> arguments(PathPolicy paths, View view, boolean proxied, Optional<StandIn> standIn)
            throws IOException {
        Places places = paths.places();
        var mounts = new Mounts(places.temp());
        mounts.add("--bind", places.temp(), TMP);
        List<Zone> zones = view.zones().stream()
                .filter(zone -> !zone.path().equals(places.temp()))
                .toList();
        if (standIn.isPresent()) {
            mounts.mountAround(standIn.get(), paths.writableFolder(), zones, view);
        } else {
            for (Zone zone : zones) {
                mounts.mount(zone, view);
            }
        }
        for (Map.Entry<Path, Path> link : view.missingLinks().entrySet()) {
            if (!link.getKey().startsWith(TMP)) {
                mounts.add("--symlink", link.getValue(), link.getKey());
            }
        }
        mounts.add("--proc", "/proc", "--dev", "/dev", "--tmpfs", BubblewrapShell.OWN);
        mounts.add(paths.isReadOnly() ? "--ro-bind" : "--bind", places.cache(), BubblewrapShell.CACHE);
        mounts.link(view, Path.of("/var/tmp"), TMP);
        mounts.link(view, Path.of("/etc/passwd"), BubblewrapShell.OWN.resolve("passwd"));
        if (proxied) {
            RESOLVER_FILES.forEach(name -> mounts.link(view, Path.of("/etc", name), BubblewrapShell.OWN.resolve(name)));
        } else {
            Stream.of("/etc/hosts", "/etc/resolv.conf").forEach(file -> mounts.add("--ro-bind-try", file, file));
        }
        mounts.sealed.forEach(folder -> mounts.add("--remount-ro", folder));
        return mounts.arguments;
    }

    /** Nothing of the real folder is mounted, and nothing writable outside it, such as a worktree's repository. */
    private void mountAround(StandIn standIn, Path folder, List<Zone> zones, View view) throws IOException {
        for (Zone zone :
                zones.stream().filter(zone -> !zone.path().startsWith(folder)).toList()) {
            if (zone.access() == Access.WRITE) {
                clearWayInTemp(zone.path());
                add(standIn.sparing(zone.path()).toArray());
            } else {
                mount(zone, view);
            }
        }
        clearWayInTemp(folder);
        add(standIn.replacing(folder).toArray());
        for (Zone zone : zones) {
            if (zone.path().startsWith(folder) && !View.isShown(zone.access())) {
                mount(zone, view);
            }
        }
    }

    private void mount(Zone zone, View view) throws IOException {
        Path path = zone.path();
        if (View.isShown(zone.access())) {
            clearWayInTemp(path);
            add(zone.access() == Access.WRITE ? "--bind" : "--ro-bind", path, path);
        } else if (view.shows(path.getParent())) {
            if (Files.isDirectory(path)) {
                add("--tmpfs", path);
                sealed.add(path);
            } else {
                add("--ro-bind", "/dev/null", path);
            }
        }
    }

    /** A mount point under /tmp is made in the private temp, where a command may have left a link to divert it. */
    private void clearWayInTemp(Path mountPoint) throws IOException {
        if (mountPoint.startsWith(TMP)) {
            Path step = temp;
            for (Path name : TMP.relativize(mountPoint)) {
                step = step.resolve(name);
                if (Files.isSymbolicLink(step)) {
                    Files.delete(step);
                }
            }
        }
    }

    private void link(View view, Path link, Path target) {
        if (!view.shows(link)) {
            add("--symlink", target, link);
        }
    }

    private void add(Object... words) {
        Stream.of(words).map(Object::toString).forEach(arguments::add);
    }
}
