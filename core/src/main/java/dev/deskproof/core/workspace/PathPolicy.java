package dev.deskproof.core.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;

/**
 * The one account of which paths a run may use, shared by the file tools and the sandbox. It judges real paths, with
 * links resolved; whoever opens a file must make sure that it is the one judged.
 */
public final class PathPolicy {
    /** What a run may do with a path without the user's leave. */
    public enum Access {
        /** Nothing, even with leave: Deskproof's own data, which holds the approvals. */
        FORBIDDEN,
        /** Nothing. */
        HIDDEN,
        READ,
        WRITE
    }

    /** A path and all below it, except what lies in a deeper zone. */
    public record Zone(Path path, Access access) {}

    /** The entries of a git folder that git runs or obeys outside any sandbox. */
    public static final List<String> GIT_CONTROLS = List.of("hooks", "config", "config.worktree", "commondir");

    /** The entries of a git folder that hold further git folders, each with controls of its own. */
    public static final List<String> NESTED_GIT_FOLDERS = List.of("modules", "worktrees");

    /** Credentials that stay hidden even when the workspace contains the home folder. */
    private static final List<String> CREDENTIALS = List.of(
            ".ssh",
            ".gnupg",
            ".aws",
            ".azure",
            ".kube",
            ".docker",
            ".netrc",
            ".git-credentials",
            ".config/git/credentials",
            ".npmrc",
            ".pypirc",
            ".m2/settings.xml",
            ".m2/settings-security.xml",
            ".gradle/gradle.properties",
            ".cargo/credentials",
            ".cargo/credentials.toml",
            ".password-store",
            ".config/gcloud",
            ".config/gh",
            ".local/share/keyrings",
            "Library/Keychains");

    private final Places places;
    private final boolean readOnly;
    private final List<Zone> zones;

    /**
     * The policy for one run.
     *
     * @param roots further folders that the run may read
     * @param readOnly whether the run may change nothing but its temporary folder
     */
    public PathPolicy(Places places, List<Path> roots, boolean readOnly) {
        this.places = places;
        this.readOnly = readOnly;
        Path workspace = places.workspace();
        var access = new TreeMap<Path, Access>();
        access.put(places.home(), Access.HIDDEN);
        roots.stream()
                .filter(root -> !root.startsWith(writableFolder()) && !root.startsWith(places.data()))
                .forEach(root -> access.put(root, Access.READ));
        access.put(workspace, Access.READ);
        if (!readOnly) {
            Path writable = writableFolder();
            access.put(writable, Access.WRITE);
            Path git = writable.resolve(".git");
            GIT_CONTROLS.forEach(name -> access.put(git.resolve(name), Access.READ));
            NESTED_GIT_FOLDERS.forEach(name -> access.put(git.resolve(name), Access.READ));
        }
        CREDENTIALS.forEach(name -> access.putIfAbsent(places.home().resolve(name), Access.HIDDEN));
        access.put(places.data(), Access.FORBIDDEN);
        access.put(places.output(), Access.READ);
        access.put(places.temp(), Access.WRITE);
        this.zones = access.entrySet().stream()
                .map(zone -> new Zone(zone.getKey(), zone.getValue()))
                .toList();
    }

    public Places places() {
        return places;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    /** The workspace, or its {@code work} folder if it contains the home or data folder. */
    public Path writableFolder() {
        Path workspace = places.workspace();
        boolean tooWide = places.home().startsWith(workspace) || places.data().startsWith(workspace);
        return tooWide ? workspace.resolve("work") : workspace;
    }

    /** Every zone, each after those that contain it. */
    public List<Zone> zones() {
        return zones;
    }

    /** The access that the deepest zone around a real path gives; hidden outside all zones. */
    public Access accessTo(Path realPath) {
        return zones.reversed().stream()
                .filter(zone -> realPath.startsWith(zone.path()))
                .map(Zone::access)
                .findFirst()
                .orElse(Access.HIDDEN);
    }
}
