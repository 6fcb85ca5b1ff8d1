package dev.deskproof.cli.files;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.text.Labels;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof versions}. */
@Command
public final class VersionsCommand implements Callable<Integer> {
    private static final int SHORT_HASH = 8;

    /**
     * What the file held at one time.
     *
     * @param content {@code null} if there was no such file
     * @param found whether it is what the artifact's run found, rather than what it left
     */
    private record Version(int number, @Nullable FileVersion content, Artifact artifact, boolean found) {}

    private final Shell shell;

    @Parameters(index = "0", paramLabel = "FILE")
    private String file = "";

    @Parameters(index = "1", paramLabel = "N", arity = "0..1")
    private @Nullable Integer number;

    @Mixin
    private Listing listing = new Listing();

    public VersionsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        List<Version> versions = versions();
        if (number == null) {
            return listing.print(
                    shell, versions, VersionsCommand::json, VersionsCommand::row, "No run has changed " + file + ".");
        }
        Version version = Listing.numbered(versions, number, "version", "versions FILE");
        FileVersion content = version.content();
        if (content == null) {
            throw new ProblemException("Version " + number + " is the file's deletion.", "Choose another.");
        }
        try (InputStream bytes =
                shell.desk().artifacts().open(version.artifact().run(), content)) {
            shell.out().printBytes(bytes);
        }
        return Exit.OK;
    }

    private List<Version> versions() {
        var versions = new ArrayList<Version>();
        for (Artifact artifact : shell.desk().artifacts().versions(shell.folder(), file)) {
            FileVersion before = artifact.change().before();
            if (before != null
                    && (versions.isEmpty() || !before.equals(versions.getLast().content()))) {
                versions.add(new Version(versions.size() + 1, before, artifact, true));
            }
            versions.add(new Version(versions.size() + 1, artifact.change().after(), artifact, false));
        }
        return versions;
    }

    private static Json json(Version version) {
        Artifact artifact = version.artifact();
        FileVersion content = version.content();
        return Json.object(
                "number",
                version.number(),
                "content",
                content == null ? null : content.toJson(),
                "run",
                artifact.run().value(),
                "at",
                artifact.at().toString(),
                "origin",
                version.found() ? "found" : Labels.of(artifact.origin()),
                "detail",
                version.found() ? "" : artifact.detail());
    }

    private static List<Line> row(Version version) {
        FileVersion content = version.content();
        return List.of(
                Line.of(Tone.ACCENT, String.valueOf(version.number())),
                Line.of(Tone.DIM, Amounts.moment(version.artifact().at())),
                Line.of(content == null ? "deleted" : content.size() + " B"),
                Line.of(
                        Tone.DIM,
                        content == null
                                ? ""
                                : content.sha256()
                                        .substring(
                                                0,
                                                Math.min(
                                                        SHORT_HASH,
                                                        content.sha256().length()))),
                Line.of(version.artifact().run().value()),
                Line.of(version.found() ? "as the run found it" : provenance(version.artifact())));
    }

    private static String provenance(Artifact artifact) {
        return switch (artifact.origin()) {
            case TOOL -> "by " + artifact.detail();
            case MOVED_IN -> "moved in by a command";
            case COMMAND -> "during its commands";
            case SHARED -> "shared with " + (artifact.detail().isEmpty() ? "someone" : artifact.detail());
            case UNDO -> "undone by " + artifact.detail();
            case REDO -> "redone by " + artifact.detail();
        };
    }
}
