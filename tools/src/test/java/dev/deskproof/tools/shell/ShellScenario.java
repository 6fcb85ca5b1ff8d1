package dev.deskproof.tools.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.TestContext;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A run with the shell tools, in a real sandbox over temporary folders. */
abstract class ShellScenario {
    /** A call's output and its closing line. */
    record Ran(String output, ToolResult result) {}

    @TempDir
    Path root;

    TestContext run;

    @BeforeEach
    void startRun() throws IOException {
        run = new TestContext(root, root.resolve("my work"));
        assumeInstalled("bwrap");
    }

    @AfterEach
    void endRun() throws Exception {
        run.close();
    }

    static Tool tool(String name) {
        return new ShellTools()
                .tools().stream()
                        .filter(tool -> tool.name().equals(name))
                        .findFirst()
                        .orElseThrow();
    }

    static Ran call(TestContext run, String name, Object... arguments) throws Exception {
        var output = new ByteArrayOutputStream();
        run.output = output;
        ToolResult result = run.call(tool(name), arguments);
        return new Ran(output.toString(UTF_8), result);
    }

    Ran bash(String command, Object... more) throws Exception {
        return call(
                run,
                "bash",
                Stream.concat(Stream.of("command", command), Stream.of(more)).toArray());
    }

    /** The output of a command that must succeed. */
    String ok(String command) throws Exception {
        Ran ran = bash(command);
        assertThat(ran.result().failed()).as("%s", ran).isFalse();
        return ran.output();
    }

    Action action(Object... arguments) throws IOException {
        return tool("bash").propose(Json.object(arguments), run).action();
    }

    Path inWorkspace(String name) {
        return run.places.workspace().resolve(name);
    }

    Path inHome(String name, String content) throws IOException {
        Path file = run.places.home().resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    /** Runs a script as the user would, outside any sandbox. */
    String onHost(Path folder, String script) throws Exception {
        var builder = new ProcessBuilder("bash", "-ec", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(run.environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** Also puts the program on the run's search path. */
    void assumeInstalled(String program) {
        Optional<String> folder = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .filter(entry -> Files.isExecutable(Path.of(entry, program)))
                .findFirst();
        assumeTrue(folder.isPresent(), program + " is not installed");
        run.environment.merge("PATH", folder.get(), (path, entry) -> path + File.pathSeparator + entry);
    }

    /** An argument for {@code sleep} by which its process can be recognised. */
    static String uniqueSeconds() {
        return "300." + ThreadLocalRandom.current().nextInt(100_000_000, 999_999_999);
    }

    static long sleepers(String seconds) {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info()
                        .arguments()
                        .filter(words -> List.of(words).equals(List.of(seconds)))
                        .isPresent())
                .count();
    }

    static void await(BooleanSupplier condition) {
        Instant deadline = Instant.now().plusSeconds(60);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as("the condition never held").isBefore(deadline);
            LockSupport.parkNanos(5_000_000);
        }
    }
}
