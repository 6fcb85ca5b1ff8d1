package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deskproof.core.text.Texts;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Lets commands commit in the workspace's repository without changing what git later runs outside the sandbox. Controls
 * that exist are pinned read-only. Links and absent files cannot be mounted over, so {@code git-guard.sh} puts those back
 * after each command.
 */
final class GitFolders {
    private static final int MAX_POINTER_BYTES = 64 * 1024;

    private final Map<Path, Access> zones = new TreeMap<>();
    private final List<Path> pinned = new ArrayList<>();
    private final Map<Path, String> watched = new LinkedHashMap<>();
    private final PathPolicy paths;
    private final Path dotGit;
    private final boolean absent;

    GitFolders(PathPolicy paths) throws IOException {
        this.paths = paths;
        this.dotGit = (paths.isReadOnly() ? paths.places().workspace() : paths.writableFolder()).resolve(".git");
        this.absent = !Files.exists(dotGit, LinkOption.NOFOLLOW_LINKS);
        Optional<Path> real = Programs.real(dotGit);
        if (Files.isSymbolicLink(dotGit) || Files.isRegularFile(dotGit)) {
            protect(dotGit);
        }
        if (real.isPresent() && Files.isDirectory(real.get()) && real.get().startsWith(paths.writableFolder())) {
            open(real.get());
        } else if (Files.isRegularFile(dotGit, LinkOption.NOFOLLOW_LINKS)) {
            openLinkedRepository();
        }
    }

    /** The workspace could point anywhere, so a git folder elsewhere counts only if it points back. */
    private void openLinkedRepository() throws IOException {
        Optional<Path> linked = pointer(dotGit, "gitdir: ");
        if (linked.isEmpty()) {
            return;
        }
        Path folder = linked.get();
        if (pointer(folder.resolve("gitdir"), "").equals(Optional.of(dotGit))) {
            Optional<Path> common = pointer(folder.resolve("commondir"), "")
                    .filter(main -> main.resolve("worktrees").equals(folder.getParent()));
            if (common.isPresent() && !folder.startsWith(paths.writableFolder())) {
                open(common.get());
                open(folder);
                protect(folder.resolve("gitdir"));
            }
        } else if (folder.startsWith(paths.writableFolder())
                || pointer(folder.resolve("config"), "worktree = ").equals(Optional.ofNullable(dotGit.getParent()))) {
            open(folder);
        }
    }

    /** The real path on a file's first line with this label, taken from the file's folder. */
    private static Optional<Path> pointer(Path file, String label) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_POINTER_BYTES) {
            return Optional.empty();
        }
        return new String(Files.readAllBytes(file), UTF_8)
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith(label) && !line.contains("\0"))
                .findFirst()
                .flatMap(line -> Programs.real(file.resolveSibling(line.substring(label.length()))));
    }

    /** As a mount of its own, the folder cannot be renamed away either. */
    private void open(Path folder) throws IOException {
        zones.put(folder, paths.isReadOnly() ? Access.READ : Access.WRITE);
        for (String name : PathPolicy.GIT_CONTROLS) {
            protect(folder.resolve(name));
        }
        for (String name : PathPolicy.NESTED_GIT_FOLDERS) {
            if (Files.isDirectory(folder.resolve(name))) {
                protect(folder.resolve(name));
            }
        }
    }

    private void protect(Path control) throws IOException {
        if (paths.isReadOnly()) {
            return;
        }
        Optional<Path> real = Programs.real(control);
        if (Files.isSymbolicLink(control)) {
            watched.put(control, Files.readSymbolicLink(control).toString());
        } else if (real.isEmpty()) {
            watched.put(control, "");
        }
        real.filter(path -> path.equals(control) || (!control.equals(dotGit) && paths.accessTo(path) == Access.WRITE))
                .ifPresent(path -> {
                    zones.put(path, Access.READ);
                    pinned.add(path);
                });
    }

    Map<Path, Access> zones() {
        return zones;
    }

    /** Controls that are mounted read-only. */
    List<Path> pinned() {
        return pinned;
    }

    /** Controls that are links or do not exist. */
    Set<Path> watched() {
        return watched.keySet();
    }

    /** Defines the bash function {@code guard_git}. */
    String guardScript() {
        String pairs = watched.entrySet().stream()
                .map(entry -> Scripts.quote(entry.getKey().toString()) + " " + Scripts.quote(entry.getValue()))
                .collect(joining(" "));
        String unborn = absent && !paths.isReadOnly() ? dotGit.toString() : "";
        return "watched=(" + pairs + ") new_git=" + Scripts.quote(unborn) + "\n"
                + Texts.of(GitFolders.class, "git-guard.sh");
    }
}
