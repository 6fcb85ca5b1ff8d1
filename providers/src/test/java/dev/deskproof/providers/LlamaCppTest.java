package dev.deskproof.providers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelException.Kind;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.Protocol;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.model.Usage;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Both protocols against a real llama.cpp server that runs a {@link ToyModel}. */
@ParameterizedClass
@ValueSource(strings = {"openai-chat", "anthropic"})
class LlamaCppTest {
    private static final ToolSpec READ = new ToolSpec("read", "Reads a file", (Json.Obj)
            TestContext.json("{'type':'object','properties':{'path':{'type':'string'}},'required':['path']}"));

    private static Process server;
    private static String url;

    private final Protocol protocol;
    private final TestContext context = new TestContext();

    LlamaCppTest(String name) {
        protocol = Providers.protocols().stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @BeforeAll
    static void startServer(@TempDir Path folder) throws Exception {
        Optional<Path> program = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "llama-server"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(program.isPresent(), "llama-server is not on the PATH");
        ToyModel.write(folder.resolve("toy.gguf"));
        int port;
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
        url = "http://127.0.0.1:" + port;
        var command = new ArrayList<>(
                List.of(program.orElseThrow().toString(), "--port", "" + port, "--api-key", ServerScenario.KEY));
        command.addAll(List.of("-m toy.gguf --host 127.0.0.1 --jinja -c 2048 -np 1 -n 64 -t 1".split(" ")));
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        server = builder.start();
        awaitReady(server.inputReader());
    }

    private static void awaitReady(BufferedReader log) throws IOException {
        var seen = new StringBuilder();
        while (seen.indexOf("listening on") < 0 || seen.indexOf("model loaded") < 0) {
            String line = log.readLine();
            assertThat(line).as("llama-server ended:%n%s", seen).isNotNull();
            seen.append(line).append('\n');
        }
        // A full pipe would stall the server.
        Thread.ofPlatform().daemon().start(() -> log.lines().forEach(line -> {}));
    }

    @AfterAll
    static void stopServer() throws InterruptedException {
        if (server != null) {
            server.toHandle().destroyForcibly();
            server.waitFor();
        }
    }

    private Message.Reply ask(UnaryOperator<ModelSettings> change, Message... messages) throws InterruptedException {
        try (Model model = protocol.connect(change.apply(ServerScenario.settings(url)))) {
            return model.answer(new ModelRequest("Be brief.", List.of(READ), List.of(messages)), context);
        }
    }

    private Message.Reply ask(Message... messages) throws InterruptedException {
        return ask(settings -> settings, messages);
    }

    @Test
    void streamsTextAndACallAndReadsTheNextStepFromItsCache() throws Exception {
        Message.Reply first = ask(ServerScenario.HELLO);

        assertThat(first.text()).isEqualTo(ToyModel.TEXT).isEqualTo(context.text.toString());
        assertThat(first.ending()).isEqualTo(Message.Ending.COMPLETE);
        assertThat(first.usage().output()).isPositive();
        assertThat(first.calls()).singleElement().satisfies(call -> {
            assertThat(call.name()).isEqualTo("read");
            assertThat(TestContext.json(call.arguments())).isEqualTo(TestContext.json(ToyModel.ARGUMENTS));
        });

        Usage second = ask(
                        ServerScenario.HELLO,
                        first,
                        ServerScenario.result(first.calls().getFirst().id(), "Milk"))
                .usage();

        assertThat(second.input()).isGreaterThan(first.usage().input());
        assertThat(second.cacheRead())
                .isGreaterThanOrEqualTo(first.usage().input())
                .isPositive();
    }

    @Test
    void takesBackACallWithInvalidArguments() throws Exception {
        Message garbled = Message.Reply.of("", new ToolCall("a", "read", "{\"path\": "));

        assertThat(ask(ServerScenario.HELLO, garbled, new Message.Result("a", "Not JSON.", List.of(), true))
                        .text())
                .isEqualTo(ToyModel.TEXT);
    }

    @Test
    void stopsAtTheOutputLimit() throws Exception {
        assertThat(ask(settings -> settings.withMaxOutputTokens(1), ServerScenario.HELLO)
                        .ending())
                .isEqualTo(Message.Ending.TRUNCATED);
    }

    @Test
    void anOverflowIsTooLong() {
        assertThat(assertThrows(ModelException.class, () -> ask(new Message.User("x".repeat(5000))))
                        .kind())
                .isEqualTo(Kind.TOO_LONG);
    }

    @Test
    void anImageIsRejected() {
        var failure = assertThrows(
                ModelException.class, () -> ask(new Message.User("Look", List.of(ServerScenario.PICTURE))));

        assertThat(failure.kind()).isEqualTo(Kind.REJECTED);
        assertThat(failure).hasMessageContaining("refused an image");
    }

    @Test
    void anImageInAResultIsRejected() {
        Message call = Message.Reply.of("", new ToolCall("a", "read", ToyModel.ARGUMENTS));
        Message result = ServerScenario.result("a", "A picture", ServerScenario.PICTURE);

        assertThat(assertThrows(ModelException.class, () -> ask(ServerScenario.HELLO, call, result))
                        .kind())
                .isEqualTo(Kind.REJECTED);
    }

    @Test
    void aWrongKeyIsFatal() {
        var failure = assertThrows(
                ModelException.class, () -> ask(settings -> settings.withApiKey("wrong"), ServerScenario.HELLO));

        assertThat(failure.kind()).isEqualTo(Kind.FATAL);
        assertThat(failure).hasMessageContaining("DESKPROOF_API_KEY");
    }
}
