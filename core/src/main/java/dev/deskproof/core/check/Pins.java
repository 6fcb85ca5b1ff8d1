package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;

/** The files that one check depends on, which a bot must not pass it by changing. */
public final class Pins {
    private Pins() {}

    /**
     * The pins of a check.
     *
     * @param protectedGlobs the user's own additions, written as in {@code .gitignore}
     * @throws ProblemException if a glob makes no sense
     */
    public static Pins of(Check check, List<String> protectedGlobs, Path workspace) {
        return new Pins();
    }

    /**
     * Whether a file is pinned.
     *
     * @param path relative to the workspace, with forward slashes
     * @param existed whether it was there before the work began
     * @param generated as in {@link dev.deskproof.core.snapshot.FileChange}
     */
    public boolean cover(String path, boolean existed, boolean generated) {
        return path.equals("check.sh");
    }

    /** Whether the check names this file, as its subject or otherwise, so that it belongs in a hand-over even if generated. */
    public boolean names(String path) {
        return false;
    }

    /** Whether a command line looks like one that runs tests, and ends with their status. */
    public static boolean runsTests(String line) {
        return false;
    }
}
