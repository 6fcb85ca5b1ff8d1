package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.snapshot.Snapshot;
import dev.deskproof.core.snapshot.SnapshotId;
import dev.deskproof.core.snapshot.Snapshots;
import dev.deskproof.core.snapshot.Snapshots.Restored;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A workspace with its snapshots, under small limits. */
final class Bench {
    static final Limits LIMITS = new Limits(3_000_000, 10_000_000, 500, 20, 100_000);

    final Path root;
    final Path work;
    final Path data;
    final Snapshots snapshots;
    final Set<SnapshotId> inUse = new HashSet<>();
    long quota = 1_000_000_000;

    Bench(Path root) throws IOException {
        this(root, "work");
    }

    Bench(Path root, String workspace) throws IOException {
        this.root = root.toRealPath();
        this.work = Files.createDirectories(this.root.resolve(workspace));
        this.data = Files.createDirectories(this.root.resolve("home/data"));
        this.snapshots = new SqliteSnapshots(data.resolve("snapshots"), LIMITS);
    }

    PathPolicy policy(boolean readOnly) {
        var places = new Places(
                work, root.resolve("home"), data, data.resolve("tmp"), data.resolve("out"), data.resolve("cache"));
        return new PathPolicy(places, List.of(), readOnly);
    }

    Snapshot snapshot() throws InterruptedException {
        return snapshots.take(policy(false), quota, () -> inUse);
    }

    SnapshotId take() throws InterruptedException {
        return snapshot().id();
    }

    List<String> omissions() throws InterruptedException {
        return snapshot().omissions().stream().map(Omission::toString).toList();
    }

    List<FileChange> since(SnapshotId from) throws InterruptedException {
        return snapshots.changes(work, from, take());
    }

    /** Each change as {@code added path}, with a star if it is generated. */
    List<String> told(SnapshotId from) throws InterruptedException {
        return since(from).stream()
                .map(change -> Labels.of(change.kind()) + " " + change.path() + (change.generated() ? "*" : ""))
                .toList();
    }

    Set<String> files(SnapshotId snapshot) {
        return snapshots.files(work, snapshot, path -> true).keySet();
    }

    Map<String, Restored> redo(List<FileChange> changes) {
        return snapshots.apply(policy(false), changes);
    }

    Map<String, Restored> undo(List<FileChange> changes) {
        return redo(changes.stream().map(FileChange::reversed).toList());
    }

    Path write(String path, String text) throws IOException {
        Files.createDirectories(work.resolve(path).getParent());
        return Files.writeString(work.resolve(path), text);
    }

    /** Bytes that no other seed gives. */
    Path write(String path, int size, long seed) throws IOException {
        byte[] bytes = new byte[size];
        new Random(seed).nextBytes(bytes);
        return Files.write(write(path, ""), bytes);
    }

    void fill(String folder, int files) throws IOException {
        for (int i = 0; i < files; i++) {
            write(folder + "/" + i, "filler");
        }
    }

    String read(String path) throws IOException {
        return Files.readString(work.resolve(path));
    }

    /** Waits until a snapshot would trust the file's times. */
    void settle(String path) throws Exception {
        Stat.of(work.resolve(path)).awaitSettling();
    }

    void sh(String script) throws Exception {
        run(List.of("sh", "-ec", script));
    }

    void git(String script) throws Exception {
        assumeInstalled("git");
        sh(
                "export GIT_AUTHOR_NAME=T GIT_AUTHOR_EMAIL=t@example.com GIT_COMMITTER_NAME=T GIT_COMMITTER_EMAIL=t@example.com\n"
                        + script);
    }

    String run(List<String> command) throws Exception {
        Process process = start(command);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    Process start(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command).directory(work.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(Map.of("PATH", System.getenv("PATH"), "LC_ALL", "C.UTF-8"));
        return builder.start();
    }

    static void assumeInstalled(String program) {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program))),
                program + " is not installed");
    }

    Path archive() throws IOException {
        try (Stream<Path> files = Files.walk(data)) {
            return files.filter(file -> file.endsWith("snapshots.db")).findAny().orElseThrow();
        }
    }

    /** Every file, link and folder with its mode and content, read without the code under test. */
    Map<Path, String> tree() throws Exception {
        var tree = new TreeMap<Path, String>();
        try (Stream<Path> paths = Files.walk(work)) {
            for (Path path : paths.toList()) {
                String content = Files.isSymbolicLink(path)
                        ? "-> " + Files.readSymbolicLink(path)
                        : Files.isRegularFile(path) ? sha256(path) : "folder";
                tree.put(
                        work.relativize(path),
                        Integer.toOctalString((int) Files.getAttribute(path, "unix:mode", NOFOLLOW_LINKS)) + " "
                                + content);
            }
        }
        return tree;
    }

    static String sha256(Path file) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
    }
}
