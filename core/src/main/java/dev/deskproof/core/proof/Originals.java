package dev.deskproof.core.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deskproof.core.check.BuildOutput;
import dev.deskproof.core.check.Recipes;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.snapshot.Snapshots;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Reads files as they were before the work. */
public record Originals(Snapshots snapshots, Path workspace) {
    private static final int LONGEST_TEXT = 1 << 20;

    /** The package scripts and make recipes as they were in a snapshot, which is looked for only if one is needed. */
    public Recipes recipes(Supplier<Optional<SnapshotId>> base, JsonCodec json) {
        var texts = new HashMap<String, String>();
        return Recipes.in(
                path -> texts.computeIfAbsent(
                        path, unread -> base.get().map(id -> text(id, path)).orElse("")),
                json);
    }

    /** Empty if there was no such file, or it is not kept. */
    private String text(SnapshotId base, String path) {
        try {
            FileVersion version = snapshots.files(workspace, base, path::equals).get(path);
            if (version == null) {
                return "";
            }
            try (InputStream content = snapshots.open(workspace, version)) {
                return new String(content.readNBytes(LONGEST_TEXT), UTF_8);
            }
        } catch (IOException | ProblemException notKept) {
            return "";
        }
    }

    /** Whether it is a compiled program that git does not track, which a build can make again. */
    boolean isBuiltProgram(FileChange change) {
        return change.generated() && isProgram(change);
    }

    /** The changes to what may have been built from the changed pinned files. */
    List<FileChange> builtFrom(List<FileChange> pinned, List<FileChange> all) {
        Predicate<FileChange> transpiled = BuildOutput.transpiledFrom(pinned);
        return all.stream()
                .filter(change -> !BuildOutput.isInstalled(change.path()))
                .filter(transpiled.or(this::isProgram))
                .toList();
    }

    Stage.Original of(FileChange change, boolean absent) {
        return new Stage.Original(
                change.path(),
                absent ? null : change.before(),
                () -> snapshots.open(workspace, requireNonNull(change.before())));
    }

    /** Its first version decides, so that a script does not become build output by being overwritten with a program. */
    private boolean isProgram(FileChange change) {
        FileVersion version = requireNonNull(change.before() == null ? change.after() : change.before());
        if (version.isLink() || !BuildOutput.isExecutable(version.mode())) {
            return false;
        }
        try (InputStream content = snapshots.open(workspace, version)) {
            return BuildOutput.isProgram(version.mode(), content);
        } catch (IOException | ProblemException tooLargeToKeep) {
            return true;
        }
    }
}
