package dev.deskproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.deskproof.cli.demo.TemporaryFolder;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.StreamScreen;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Input;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.text.Texts;
import dev.deskproof.persistence.SqliteStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jline.reader.impl.DefaultParser;

/**
 * Goes once through the common commands, against a model server of its own. The launcher records this to make the JVM's
 * start-up cache.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes the folder in which to leave what later starts need. */
    public static void main(String[] args) throws IOException {
        SqliteStore.unpackNativeLibrary(Path.of(args[0]));
        HttpServer server = HttpServer.create(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", Rehearsal::answer);
        server.start();
        try (var temporary = new TemporaryFolder("deskproof-rehearsal-")) {
            var environment = new HashMap<>(Map.of(
                    "PATH", System.getenv().getOrDefault("PATH", ""),
                    "HOME",
                            Files.createDirectory(temporary.path().resolve("home"))
                                    .toString(),
                    "TMPDIR", temporary.path().toString(),
                    "DESKPROOF_BASE_URL",
                            "http://localhost:" + server.getAddress().getPort(),
                    "DESKPROOF_MODEL", "rehearsal"));
            Path work = Files.createDirectory(temporary.path().resolve("work"));
            furnish(work.resolveSibling("project"));
            Files.createDirectory(work.resolveSibling("empty"));
            Shell.ofThisProcess().close();
            PromptExit.exitFunction();
            for (String line :
                    Texts.of(Rehearsal.class, "rehearsal.txt").lines().toList()) {
                perform(line, environment, work);
            }
        } finally {
            server.stop(0);
        }
        System.exit(Exit.OK);
    }

    /** A line is a command, or sets a variable for those that follow. */
    private static void perform(String line, Map<String, String> environment, Path work) {
        if (line.startsWith("DESKPROOF_")) {
            environment.put(line.substring(0, line.indexOf('=')), line.substring(line.indexOf('=') + 1));
            return;
        }
        Screen nowhere = new StreamScreen(OutputStream.nullOutputStream(), false, environment);
        try (var shell =
                new Shell(environment, work, new Input(InputStream.nullInputStream(), false), nowhere, nowhere)) {
            Main.run(shell, new DefaultParser().parse(line, 0).words());
        }
    }

    /** A small project, whose test passes once the rehearsed calls have been made. */
    private static void furnish(Path project) throws IOException {
        Files.createDirectories(project.resolve("build"));
        Files.writeString(project.resolve(".gitignore"), "build/\n*.log\n");
        Files.writeString(project.resolve("build/output"), "generated\n");
        Files.writeString(project.resolve("note"), "zero\n");
        Files.writeString(project.resolve("test.sh"), "grep -q two note\n");
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            boolean called = new String(exchange.getRequestBody().readAllBytes(), UTF_8).contains("tool_call_id");
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody()
                    .write((Texts.of(Rehearsal.class, called ? "rehearsal-answer.sse" : "rehearsal-calls.sse") + "\n\n")
                            .getBytes(UTF_8));
        }
    }
}
