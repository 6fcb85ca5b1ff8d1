package dev.deskproof.tools.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Action.Reach;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import dev.deskproof.core.workspace.PathPolicy.Zone;
import dev.deskproof.core.workspace.Places;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A real path under a run's policy. Opening it follows no link, so what is opened is what was judged, however long ago.
 */
public record Location(Path real, PathPolicy policy) {
    private static final int LONGEST_PATH = 4096;

    /**
     * Where a path that a model wrote leads.
     *
     * @throws ProblemException if it is no path, or no leave could open it
     */
    public static Location of(String path, PathPolicy policy) {
        var location = new Location(RealPaths.of(absolute(path, policy.places()), policy), policy);
        if (location.access() == Access.FORBIDDEN) {
            throw new ProblemException(
                    path + " is part of Deskproof's own data, which no tool may use.", "Carry on without it.");
        }
        return location;
    }

    private static Path absolute(String path, Places places) {
        if (path.length() > LONGEST_PATH) {
            throw new ProblemException("The path is over " + LONGEST_PATH + " characters long.", "Use a shorter one.");
        }
        try {
            return path.equals("~") || path.startsWith("~/")
                    ? places.home().resolve("." + path.substring(1))
                    : places.workspace().resolve(path);
        } catch (InvalidPathException e) {
            throw new ProblemException("That is not a path: " + e.getReason() + ".", "Check its characters.");
        }
    }

    public Access access() {
        return policy.accessTo(real);
    }

    /** Whether the run needs leave even to learn that something is here. */
    public boolean isHidden() {
        return access() != Access.READ && access() != Access.WRITE;
    }

    /** The shortest path by which the model and its commands can name this. */
    public String name() {
        Places places = policy.places();
        if (real.startsWith(places.temp())) {
            return RealPaths.TMP.resolve(places.temp().relativize(real)).toString();
        }
        if (!real.startsWith(places.workspace())) {
            return real.toString();
        }
        String relative = places.workspace().relativize(real).toString();
        return relative.isEmpty() ? "." : relative.startsWith("~") ? "./" + relative : relative;
    }

    public Action reading() {
        return isHidden()
                ? Action.of(name(), Risk.APPROVE, Reach.NONE)
                        .because("It is outside the folders that this run may read.")
                        .needing(grant(Grant.Kind.READ))
                : Action.reading(name());
    }

    Action writing() {
        if (belongsToGit()) {
            // It names no grant, so that no rule for a folder above can cover it.
            return Action.of(name(), Risk.APPROVE, Reach.OUTSIDE)
                    .because("Git obeys and runs what is in .git, outside the sandbox.");
        }
        Action action = access() == Access.WRITE
                ? Action.of(name(), Risk.CONTAINED, Reach.WORKSPACE)
                : Action.of(name(), Risk.APPROVE, Reach.OUTSIDE)
                        .because("It is outside the folders that this run may change.");
        return action.needing(grant(Grant.Kind.WRITE));
    }

    Grant grant(Grant.Kind kind) {
        return new Grant(kind, real.toString());
    }

    private boolean belongsToGit() {
        for (Path part : Path.of(name())) {
            if (part.toString().equalsIgnoreCase(".git")) {
                return true;
            }
        }
        return false;
    }

    public Location parent() {
        return new Location(requireNonNullElse(real.getParent(), real), policy);
    }

    public Path fileName() {
        return requireNonNullElse(real.getFileName(), Path.of("."));
    }

    /** The nearest folder, from this one upwards, that is the top of a git repository. */
    public Optional<Path> repository() {
        return Stream.iterate(real, Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst();
    }

    /** Says only how to open it: opening checks again. */
    public boolean isFolder() {
        return Files.isDirectory(real, NOFOLLOW_LINKS);
    }

    public Folder openFolder() throws IOException {
        return Folder.open(base(), real, false);
    }

    Folder createFolder() throws IOException {
        return Folder.open(base(), real, true);
    }

    /** The start of the regular file here. */
    public byte[] read(int mostBytes) throws IOException {
        try (InputStream file = open()) {
            return file.readNBytes(mostBytes);
        }
    }

    /** The regular file here. */
    public InputStream open() throws IOException {
        try (Folder folder = parent().openFolder()) {
            return folder.read(fileName());
        }
    }

    /** A folder at or above this one that none of the run's commands can move or replace. */
    private Path base() {
        return RealPaths.existingPartOf(
                outermost(Access.WRITE).or(() -> outermost(Access.READ)).orElse(real));
    }

    private Optional<Path> outermost(Access access) {
        return policy.zones().stream()
                .filter(zone -> zone.access() == access && real.startsWith(zone.path()))
                .map(Zone::path)
                .findFirst();
    }

    /** A failure to use this path, in words for the model. */
    public ProblemException explain(IOException failure) {
        Problem problem = switch (failure) {
            case NoSuchFileException missing -> new Problem(name() + " does not exist.", NearNames.hint(this));
            case AccessDeniedException denied ->
                new Problem("The system denies access to " + name() + ".", "Check its permissions.");
            case FileSystemException refusal -> cannotUse(refusal.getReason());
            default -> cannotUse(failure.getMessage());
        };
        return new ProblemException(problem, failure);
    }

    private Problem cannotUse(@Nullable String reason) {
        return new Problem(
                "Cannot use " + name() + ": " + requireNonNullElse(reason, "the operation was cut short") + ".",
                "Look at what is there, then try again.");
    }
}
