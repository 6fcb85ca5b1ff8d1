package dev.deskproof.persistence.folders;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.text.ShortIds;
import dev.deskproof.core.workspace.Places;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.CRC32;

/** The layout of the data folder. */
public final class DataFolders implements Folders {
    private final Path data;
    private final Path general;
    private final Scratch scratch;
    private final Path caches;

    public DataFolders(Path data) throws IOException {
        this.data = data;
        this.general = OwnerOnly.folder(data.resolve("workspace"));
        this.caches = OwnerOnly.folder(data.resolve("caches"));
        this.scratch = new Scratch(OwnerOnly.folder(data.resolve("scratch")));
    }

    /** {@code DESKPROOF_HOME}, or else where the operating system keeps a program's data. */
    public static Path usual(Map<String, String> environment, String system) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
        Path home = variable.apply("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        Path platform = system.startsWith("Mac")
                ? home.resolve("Library/Application Support")
                : system.startsWith("Windows")
                        ? variable.apply("LOCALAPPDATA").orElseGet(() -> home.resolve("AppData/Local"))
                        : home.resolve(".local/share");
        return variable.apply("DESKPROOF_HOME")
                .orElseGet(() -> variable.apply("XDG_DATA_HOME")
                        .filter(Path::isAbsolute)
                        .orElse(platform)
                        .resolve("deskproof"));
    }

    @Override
    public Path data() {
        return data;
    }

    @Override
    public Path resolve(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            String why = e instanceof NoSuchFileException ? " does not exist." : " cannot be opened.";
            throw new ProblemException(
                    new Problem(path.toAbsolutePath() + why, "Check the path and its permissions."), e);
        }
    }

    @Override
    public Path workspaceAt(Path folder) {
        Path real = resolve(folder);
        if (!Files.isDirectory(real)) {
            throw new ProblemException(real + " is not a folder.", "Name the folder that holds it.");
        }
        if (real.startsWith(data) && !real.startsWith(general.resolve("work"))) {
            throw new ProblemException(
                    real + " is Deskproof's own data, so it cannot be a workspace.", "Work in another folder.");
        }
        return real;
    }

    @Override
    public Path createWorkFolder(ConversationId conversation) {
        try {
            return Files.createDirectories(general.resolve("work").resolve(conversation.value()));
        } catch (IOException e) {
            throw new ProblemException(
                    new Problem("Cannot create a work folder: " + e + ".", "Check the disk that holds " + data + "."),
                    e);
        }
    }

    @Override
    public Path workspaceOf(Path folder) {
        return folder.startsWith(general) ? general : folder;
    }

    @Override
    public Places placesOf(ConversationId conversation, Path workspace, Path home) {
        Path own = scratch.of(conversation);
        Path cache = caches.resolve(nameFor(workspace));
        return new Places(
                workspace,
                Files.exists(home) ? resolve(home) : home,
                data,
                own.resolve("tmp"),
                own.resolve("output"),
                cache);
    }

    @Override
    public Places apartFrom(Places runs) {
        return new Places(
                runs.workspace(),
                runs.home(),
                runs.data(),
                runs.temp().resolveSibling("check-" + ShortIds.next('t')),
                runs.output(),
                runs.cache().resolveSibling(runs.cache().getFileName() + "-checks"));
    }

    @Override
    public void discard(Places checks) {
        Scratch.delete(checks.temp());
    }

    /** Two cheap hashes, since a cryptographic one takes longer to load than a step takes to run. */
    private static String nameFor(Path workspace) {
        var checksum = new CRC32();
        checksum.update(workspace.toString().getBytes(UTF_8));
        return HexFormat.of()
                .toHexDigits(checksum.getValue() << 32
                        | Integer.toUnsignedLong(workspace.toString().hashCode()));
    }

    @Override
    public OutputStream createOutput(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        return new BufferedOutputStream(new FileOutputStream(file.toFile()));
    }
}
