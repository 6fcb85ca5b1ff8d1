package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The files that a check runs on.
 *
 * @param onCopy whether the workspace must stay as it is, whatever a command writes
 * @param originals files that the check sees in place of the workspace's; any means a copy
 */
public record Stage(boolean onCopy, List<Original> originals) {
    /** The workspace itself. */
    public static final Stage IN_PLACE = new Stage(false, List.of());

    /** The workspace's files, with nothing written back. */
    public static final Stage COPY = new Stage(true, List.of());

    /**
     * A file as it was before the work.
     *
     * @param version {@code null} if there was none, so that the check must not see it
     * @param content opens the version's bytes, or throws {@link ProblemException} if they were not kept
     */
    public record Original(String path, @Nullable FileVersion version, Supplier<InputStream> content) {}

    public Stage {
        originals = List.copyOf(originals);
        onCopy |= !originals.isEmpty();
    }
}
