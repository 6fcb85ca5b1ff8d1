package dev.deskproof.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.cli.Main;
import dev.deskproof.cli.screen.StreamScreen;
import dev.deskproof.cli.shell.Input;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.json.Json;
import dev.deskproof.persistence.json.JacksonCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The command line against a model server, in this process or in a real one of its own. */
abstract class TerminalTest {
    record Ran(int exit, String out, String err) {}

    @TempDir
    Path root;

    Path work;
    ModelServer server;
    final Map<String, String> environment = new HashMap<>();
    private final List<Process> started = new ArrayList<>();

    @BeforeEach
    void setUp() throws IOException {
        root = root.toRealPath();
        work = Files.createDirectory(root.resolve("my work"));
        server = new ModelServer();
        environment.put("PATH", "/usr/local/bin:/usr/bin:/bin");
        environment.put("LANG", "C.UTF-8");
        environment.put("HOME", Files.createDirectory(root.resolve("home")).toString());
        environment.put("DESKPROOF_HOME", root.resolve("data").toString());
        environment.put("DESKPROOF_BASE_URL", server.url());
        environment.put("DESKPROOF_MODEL", "m");
    }

    @AfterEach
    void tearDown() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
        server.close();
    }

    Ran deskproof(String... args) {
        return piping("", args);
    }

    Ran piping(String input, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new Input(new ByteArrayInputStream(input.getBytes(UTF_8)), false);
        try (var shell = new Shell(
                environment,
                work,
                in,
                new StreamScreen(out, false, environment),
                new StreamScreen(err, false, environment))) {
            return new Ran(Main.run(shell, List.of(args)), out.toString(UTF_8), err.toString(UTF_8));
        }
    }

    Json json(String... args) {
        return new JacksonCodec().parse(deskproof(args).out().lines().toList().getLast());
    }

    String newest(String what) {
        return json(what, "--json").at(0).get("id").text();
    }

    /** The command that starts the program in a JVM of its own, with a small heap. */
    static List<String> java(String... args) {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        return command;
    }

    Process start(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command).directory(work.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        process.getOutputStream().close();
        started.add(process);
        return process;
    }

    static String outputOf(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
