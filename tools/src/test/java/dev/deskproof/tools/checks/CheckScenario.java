package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.CheckKit;
import dev.deskproof.core.check.Checker;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.TestContext;
import dev.deskproof.tools.Tools;
import dev.deskproof.tools.sandbox.Programs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A workspace to run checks in, each with a scope of its own, as the core gives it. */
abstract class CheckScenario {
    @TempDir
    Path root;

    TestContext run;
    Stage stage = Stage.IN_PLACE;
    Duration timeout = Duration.ofMinutes(2);

    final Checker checker = Tools.standard().stream()
            .filter(CheckKit.class::isInstance)
            .map(kit -> ((CheckKit) kit).checker())
            .findFirst()
            .orElseThrow();

    @BeforeEach
    void startRun() throws IOException {
        run = new TestContext(root, root.resolve("my work, é"));
    }

    @AfterEach
    void endRun() throws Exception {
        run.close();
    }

    ToolResult result(Check check) throws Exception {
        run.output = new ByteArrayOutputStream();
        try (TestContext scope = run) {
            return checker.propose(check, stage, timeout, scope).work().call();
        }
    }

    /** What the check printed and said. */
    String passes(Check check) throws Exception {
        return ends(check, false);
    }

    String fails(Check check) throws Exception {
        return ends(check, true);
    }

    private String ends(Check check, boolean failed) throws Exception {
        ToolResult result = result(check);
        String all = ((ByteArrayOutputStream) run.output).toString(UTF_8) + result.text();
        assertThat(result.failed()).as("%s: %s", check.title(), all).isEqualTo(failed);
        return all;
    }

    void cannotRun(Check check, String cause) {
        assertThatThrownBy(() -> result(check))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }

    Path at(String name) {
        return run.places.workspace().resolve(name);
    }

    Path file(String name, String content) throws IOException {
        Files.createDirectories(at(name).getParent());
        return Files.writeString(at(name), content);
    }

    /** Runs a script in the workspace as the user would. */
    void onHost(String script) throws Exception {
        var builder = new ProcessBuilder("bash", "-ec", script)
                .directory(at("").toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(run.environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    Path assumeInstalled(String program) {
        Optional<Path> found = Programs.find(program, run);
        assumeTrue(found.isPresent(), program + " is not installed");
        return found.orElseThrow();
    }

    /** Leaves only these programs on the search path, and returns their folder. */
    Path onlyPrograms(String... programs) throws IOException {
        Path folder = Files.createDirectories(root.resolve("programs"));
        for (String program : programs) {
            Path forwarder = Files.writeString(
                    folder.resolve(program), "#!/bin/sh\nexec " + assumeInstalled(program) + " \"$@\"\n");
            assertThat(forwarder.toFile().setExecutable(true)).isTrue();
        }
        run.environment.put("PATH", folder.toString());
        return folder;
    }

    void putBack(Stage.Original... originals) {
        stage = new Stage(true, List.of(originals));
    }

    static Stage.Original was(String path, String content) {
        return was(path, content, 0100755);
    }

    static Stage.Original wasLink(String path, String target) {
        return was(path, target, 0120777);
    }

    private static Stage.Original was(String path, String content, int mode) {
        byte[] bytes = content.getBytes(UTF_8);
        return new Stage.Original(path, new FileVersion("", bytes.length, mode), () -> new ByteArrayInputStream(bytes));
    }

    static Stage.Original wasAbsent(String path) {
        return new Stage.Original(path, null, InputStream::nullInputStream);
    }
}
