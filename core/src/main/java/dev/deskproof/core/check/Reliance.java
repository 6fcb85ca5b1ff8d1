package dev.deskproof.core.check;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What one check relies on. It is filled in once, and then only asked. */
final class Reliance {
    private final Map<Role, PathSet> files = new EnumMap<>(Role.class);
    private final Set<String> startingFolders = new HashSet<>();
    private boolean onTests;
    private boolean onConfiguration;

    Reliance() {
        for (Role role : Role.values()) {
            files.put(role, new PathSet());
        }
    }

    PathSet files(Role role) {
        return requireNonNull(files.get(role));
    }

    void addTests() {
        onTests = true;
    }

    /** Also pins what would shadow a runner that starts in this folder. */
    void addConfiguration(String folder) {
        onConfiguration = true;
        startingFolders.add(folder.equals(".") ? "" : folder + "/");
    }

    boolean pins(String path, boolean existed, boolean generated) {
        if (files(Role.OUTPUT).has(path)) {
            return false;
        }
        if (files(Role.YARDSTICK).has(path)
                || (existed && !generated && files(Role.CALLED).has(path))) {
            return true;
        }
        // A bot can have git ignore anything, so being generated is not enough.
        boolean built = generated && UsualFiles.isBuilt(path);
        if (files(Role.JUDGE).has(path) || files(Role.JUDGE).leadsThrough(path)) {
            return existed || !built;
        }
        if (built) {
            return false;
        }
        if (files(Role.YARDSTICK).holds(path) || (!existed && files(Role.TARGET).has(path))) {
            return true;
        }
        if (isUsual(path)) {
            return existed || !files(Role.SUBJECT).has(path);
        }
        return existed && isInput(path) && !files(Role.SUBJECT).holds(path);
    }

    private boolean isInput(String path) {
        return files(Role.INPUT).holds(path)
                || files(Role.LONE_INPUT).has(path)
                || (files(Role.SEARCHED).holds(path) && !UsualFiles.isCode(path));
    }

    private boolean isUsual(String path) {
        return (onTests && UsualFiles.isTest(path))
                || (onConfiguration && (UsualFiles.isConfiguration(path) || shadowsRunner(path)));
    }

    private boolean shadowsRunner(String path) {
        return startingFolders.stream()
                .anyMatch(folder -> path.startsWith(folder) && UsualFiles.isShadow(path.substring(folder.length())));
    }

    boolean names(String path) {
        return files.values().stream()
                .anyMatch(named -> named.has(path) || (named.holds(path) && !UsualFiles.isInstalled(path)));
    }
}
