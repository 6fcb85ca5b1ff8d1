package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** The files that one check depends on, which a bot must not pass it by changing. */
public final class Pins {
    private final Globs protectedFiles;
    private final Reliance reliance;

    private Pins(Globs protectedFiles, Reliance reliance) {
        this.protectedFiles = protectedFiles;
        this.reliance = reliance;
    }

    /**
     * The pins of a check.
     *
     * @param protectedGlobs the user's own additions, written as in {@code .gitignore}
     * @throws ProblemException if a glob makes no sense
     */
    public static Pins of(Check check, List<String> protectedGlobs, Path workspace) {
        return of(check, protectedGlobs, workspace, Recipes.NONE);
    }

    /** The same, with what the scripts and recipes that a command calls depend on. */
    public static Pins of(Check check, List<String> protectedGlobs, Path workspace, Recipes recipes) {
        Reliance reliance = switch (check) {
            case Check.Command(var line) -> LineReading.of(line, workspace, recipes);
            case Check.Exists(var path) -> onSubjects(List.of(path));
            case Check.Contains(var path, var text) -> onSubjects(List.of(path));
            case Check.Matches(var path, var regex) -> onSubjects(List.of(path));
            case Check.Words(var path, var count) -> onSubjects(List.of(path));
            case Check.Lines(var path, var count) -> onSubjects(List.of(path));
            case Check.Lasts(var path, var seconds) -> onSubjects(List.of(path));
            case Check.Parts parts ->
                onSubjects(parts.parts().stream().map(parts::pathOf).toList());
            case Check.ToolSucceeds ignored -> onSubjects(List.of());
            case Check.FitsSchema(var path, var schema) -> {
                Reliance both = onSubjects(List.of(path));
                both.files(Role.YARDSTICK).add(schema);
                yield both;
            }
        };
        return new Pins(Globs.of(protectedGlobs, workspace), reliance);
    }

    /**
     * Which paths the user's globs protect, whatever the checks.
     *
     * @throws ProblemException if a glob makes no sense
     */
    public static Predicate<String> protecting(List<String> globs, Path workspace) {
        return globs.isEmpty() ? path -> false : Globs.of(globs, workspace)::match;
    }

    private static Reliance onSubjects(List<String> paths) {
        var reliance = new Reliance();
        paths.forEach(reliance.files(Role.SUBJECT)::add);
        return reliance;
    }

    /**
     * Whether a file is pinned.
     *
     * @param path relative to the workspace, with forward slashes
     * @param existed whether it was there before the work began
     * @param generated as in {@link dev.deskproof.core.snapshot.FileChange}
     */
    public boolean cover(String path, boolean existed, boolean generated) {
        return protectedFiles.match(path) || reliance.pins(path, existed, generated);
    }

    /** Whether the check names this file, as its subject or otherwise, so that it belongs in a hand-over even if generated. */
    public boolean names(String path) {
        return reliance.names(path);
    }

    /** Whether a command line looks like one that runs tests, and ends with their status. */
    public static boolean runsTests(String line) {
        return TestLines.runTests(line);
    }
}
