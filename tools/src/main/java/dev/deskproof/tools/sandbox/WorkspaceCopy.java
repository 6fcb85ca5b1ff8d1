package dev.deskproof.tools.sandbox;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import dev.deskproof.tools.files.FolderCopy;
import dev.deskproof.tools.files.Trees;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A shell on a private copy of the writable folder. The copy lies in Deskproof's data folder, which no other sandbox
 * shows, and closing deletes it.
 */
public final class WorkspaceCopy implements AutoCloseable {
    /** Changes a copy before any command runs in it. */
    @FunctionalInterface
    public interface Preparation {
        /** The path may lead through {@code /proc}, so it must not be resolved, and no link below it may be followed. */
        void apply(Path folder) throws IOException;
    }

    private record Moved(PathPolicy paths, Map<String, String> environment) implements Surroundings {}

    private final Shell shell;
    private final Path scratch;

    private WorkspaceCopy(Shell shell, Path scratch) {
        this.shell = shell;
        this.scratch = scratch;
    }

    public static WorkspaceCopy open(ToolContext run, boolean sandboxed, Preparation preparation) throws IOException {
        Path scratch = newScratch(run.paths().places().data().resolve("copies"));
        try {
            Shell shell = sandboxed && Platform.current() == Platform.LINUX
                    ? atOwnPath(run, scratch, preparation)
                    : elsewhere(run, sandboxed, scratch, preparation);
            return new WorkspaceCopy(shell, scratch);
        } catch (IOException | RuntimeException e) {
            Trees.discard(scratch);
            throw e;
        }
    }

    /** Each is named for its process, so that what a crash left can be told from what is in use. */
    private static Path newScratch(Path copies) throws IOException {
        try (Stream<Path> earlier = Files.list(Files.createDirectories(copies))) {
            earlier.filter(WorkspaceCopy::isOrphan).forEach(Trees::discard);
        }
        return Files.createTempDirectory(copies, ProcessHandle.current().pid() + "-");
    }

    private static boolean isOrphan(Path scratch) {
        String owner = String.valueOf(scratch.getFileName()).split("-", 2)[0];
        return owner.matches("\\d{1,10}")
                && ProcessHandle.of(Long.parseLong(owner)).isEmpty();
    }

    private static Shell atOwnPath(ToolContext run, Path scratch, Preparation preparation) throws IOException {
        try {
            return overlaid(run, scratch, preparation);
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            // An older bubblewrap has no overlays, and some file systems bear none.
            Path copy = scratch.resolve("copy");
            FolderCopy.atSamePath(run.paths(), copy, StandIn.Copy.BORROWED_OBJECTS);
            preparation.apply(copy);
            return Platform.LINUX.openBubblewrap(run, Optional.of(run), Optional.of(new StandIn.Copy(copy)));
        }
    }

    private static Shell overlaid(ToolContext run, Path scratch, Preparation preparation) throws IOException {
        var overlay = new StandIn.Overlay(
                Files.createDirectory(scratch.resolve("changes")), Files.createDirectory(scratch.resolve("work")));
        BubblewrapShell shell = Platform.LINUX.openBubblewrap(run, Optional.of(run), Optional.of(overlay));
        try {
            preparation.apply(shell.reach(run.paths().writableFolder()));
            return shell;
        } catch (IOException | RuntimeException e) {
            shell.close();
            throw e;
        }
    }

    private static Shell elsewhere(ToolContext run, boolean sandboxed, Path scratch, Preparation preparation)
            throws IOException {
        PathPolicy paths = run.paths();
        Places real = paths.places();
        Path workspace =
                scratch.resolve("copy").resolve(String.valueOf(real.workspace().getFileName()));
        Path copy = workspace.resolve(real.workspace().relativize(paths.writableFolder()));
        FolderCopy.atOtherPath(paths, copy);
        preparation.apply(copy);
        List<Path> roots = paths.zones().stream()
                .filter(zone -> View.isShown(zone.access()))
                .map(PathPolicy.Zone::path)
                .toList();
        var places = new Places(workspace, real.home(), real.data(), real.temp(), real.output(), real.cache());
        var moved = new Moved(new PathPolicy(places, roots, false), run.environment());
        Platform platform = Platform.current();
        return sandboxed ? platform.openSandbox(moved, Optional.of(run)) : platform.openUnsandboxed(moved);
    }

    public Command start(String line, OutputStream output) throws IOException, InterruptedException {
        return shell.start(line, output, false);
    }

    public List<Grant> takeRefusedHosts() {
        return shell.takeRefusedHosts();
    }

    @Override
    public void close() {
        shell.close();
        Trees.discard(scratch);
    }
}
