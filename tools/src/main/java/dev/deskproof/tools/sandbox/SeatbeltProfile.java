package dev.deskproof.tools.sandbox;

import dev.deskproof.core.text.Texts;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import dev.deskproof.core.workspace.PathPolicy.Zone;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a view as a profile for macOS's {@code sandbox-exec}, in which a later rule overrides an earlier one. */
final class SeatbeltProfile {
    private SeatbeltProfile() {}

    /**
     * The profile's text.
     *
     * @param proxyPort the only port that may be reached; empty for a direct connection
     */
    static String of(PathPolicy paths, View view, GitFolders git, Path privateHome, OptionalInt proxyPort) {
        var zones = new TreeMap<Path, Access>();
        // Unlike a mount, a rule also holds for a path that does not exist yet.
        paths.zones().stream()
                .filter(zone -> zone.path().getParent() != null)
                .forEach(zone -> zones.put(zone.path(), zone.access()));
        view.zones().forEach(zone -> zones.put(zone.path(), zone.access()));
        zones.put(paths.places().cache(), paths.isReadOnly() ? Access.READ : Access.WRITE);
        zones.put(privateHome, Access.WRITE);
        var profile = new StringJoiner("\n").add(Texts.of(SeatbeltProfile.class, "base.sb"));
        zones.forEach((path, access) -> profile.add(rule(new Zone(path, access))));
        Stream.of(Set.of(paths.writableFolder().resolve(".git")), git.zones().keySet(), git.watched())
                .flatMap(Set::stream)
                .distinct()
                .forEach(path -> profile.add("(deny file-write* (literal " + quote(path) + "))"));
        git.watched().stream()
                .filter(path -> !path.endsWith(".git"))
                .forEach(path -> profile.add("(deny file-write* (subpath " + quote(path) + "))"));
        return profile.add(
                        proxyPort.isPresent()
                                ? "(allow network-outbound (remote ip \"localhost:" + proxyPort.getAsInt() + "\"))"
                                : Texts.of(SeatbeltProfile.class, "direct.sb"))
                .toString();
    }

    private static String rule(Zone zone) {
        String place = " (subpath " + quote(zone.path()) + "))";
        return switch (zone.access()) {
            case FORBIDDEN, HIDDEN -> "(deny file-read-data file-write*" + place;
            case READ -> "(allow file-read-data" + place + " (deny file-write*" + place;
            case WRITE -> "(allow file-read-data file-write*" + place;
        };
    }

    private static String quote(Path path) {
        return '"' + path.toString().replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
