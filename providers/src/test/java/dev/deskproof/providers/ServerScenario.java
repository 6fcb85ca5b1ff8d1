package dev.deskproof.providers;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.ToolSpec;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** A model, a loopback server and a clock that only the test moves. */
@Timeout(30)
abstract class ServerScenario {
    static final String KEY = "fake-key-for-tests";
    static final Message HELLO = new Message.User("Hello");
    static final Image PICTURE = new Image("image/png", "iVBORw0KGgo=");
    static final List<ToolSpec> TOOLS = List.of(new ToolSpec("read", "Reads a file", Json.object("type", "object")));

    final TestContext context = new TestContext();
    private final AtomicLong clock = new AtomicLong();
    final Watchdog watchdog = new Watchdog(clock::get);
    LoopbackServer server;
    Model model;

    abstract Dialect dialect();

    @BeforeEach
    void start() throws IOException {
        server = new LoopbackServer();
        use(settings(server.url()));
    }

    @AfterEach
    void stop() throws IOException {
        model.close();
        server.close();
    }

    static ModelSettings settings(String url) {
        return ModelSettings.of(url, "test-model").withApiKey(KEY);
    }

    void use(ModelSettings settings) {
        if (model != null) {
            model.close();
        }
        model = new StreamingModel(dialect(), settings, watchdog);
    }

    void pass(Duration time) {
        clock.addAndGet(time.toNanos());
    }

    Message.Reply ask(Message... messages) throws InterruptedException {
        return ask(List.of(messages));
    }

    Message.Reply ask(List<Message> messages) throws InterruptedException {
        return model.answer(new ModelRequest("Be brief.", TOOLS, messages), context);
    }

    Message.Reply replyTo(String events) throws InterruptedException {
        server.answers(LoopbackServer.stream(events));
        return ask(HELLO);
    }

    ModelException failure(LoopbackServer.Answer... answers) {
        server.answers(answers);
        return assertThrows(ModelException.class, () -> ask(HELLO));
    }

    Json sent() {
        return server.requests.getLast().json();
    }

    List<Json> sentMessages() {
        return sent().get("messages").items();
    }

    static Message.Result result(String id, String text, Image... images) {
        return new Message.Result(id, text, List.of(images), false);
    }
}
