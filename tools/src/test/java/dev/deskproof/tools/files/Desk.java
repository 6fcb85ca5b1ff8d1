package dev.deskproof.tools.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.tools.TestContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A workspace with the file tools at hand. */
public final class Desk implements AutoCloseable {
    static final Tool READ = new ReadTool();
    static final Tool WRITE = new WriteTool();
    static final Tool EDIT = new EditTool();

    public final TestContext context;
    public final Path workspace;
    public final Path home;

    private final Path root;

    public Desk() {
        try {
            root = Files.createTempDirectory("desk").toRealPath();
            context = new TestContext(root);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        workspace = context.places.workspace();
        home = context.places.home();
    }

    public Path file(Object path, String text) throws IOException {
        Path file = workspace.resolve(path.toString());
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    public Path link(Object path, Object target) throws IOException {
        return Files.createSymbolicLink(workspace.resolve(path.toString()), Path.of(target.toString()));
    }

    public Proposal propose(Tool tool, Object... arguments) throws IOException {
        return tool.propose(Json.object(arguments), context);
    }

    public String call(Tool tool, Object... arguments) throws Exception {
        return context.call(tool, arguments).text();
    }

    String edit(String path, String old, String replacement) throws Exception {
        return call(EDIT, "path", path, "old_string", old, "new_string", replacement);
    }

    /** Runs a program in the workspace, with none of the user's settings, and returns what it printed. */
    public String run(String... command) throws Exception {
        var builder = new ProcessBuilder(command).directory(workspace.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(context.environment);
        builder.environment().putAll(Map.of("GIT_CONFIG_NOSYSTEM", "1", "LANG", "C.UTF-8"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** Skips the test unless the command works here. */
    public void need(String... command) {
        try {
            run(command);
        } catch (Exception | AssertionError e) {
            abort(command[0] + " is needed: " + e.getMessage());
        }
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.toList().reversed()) {
                Files.delete(path);
            }
        }
    }
}
