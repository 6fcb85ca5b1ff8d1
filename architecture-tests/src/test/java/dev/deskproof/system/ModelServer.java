package dev.deskproof.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.text.ShortIds;
import dev.deskproof.persistence.json.JacksonCodec;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** A Chat Completions server on loopback. It plays its replies in order, repeating the last. */
final class ModelServer implements AutoCloseable {
    /** Two chunks, then silence. */
    static final String STALL =
            chunk(Json.object("content", "Two "), null) + chunk(Json.object("content", "chunks"), null);

    private static final String END = "data: [DONE]\n\n";

    final List<String> requests = new CopyOnWriteArrayList<>();
    /** Decides instead of the list, if set. */
    volatile Function<byte[], String> brain;

    private final List<String> replies = new CopyOnWriteArrayList<>();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final HttpServer server;

    ModelServer() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000, "/", this::answer);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.start();
    }

    static String text(String text) {
        return chunk(Json.object("content", text), "stop") + END;
    }

    static String call(String tool, Object... arguments) {
        Json function = Json.object("name", tool, "arguments", Codec.JSON.write(Json.object(arguments)));
        return chunk(
                        Json.object(
                                "tool_calls",
                                List.of(Json.object("index", 0, "id", ShortIds.next('t'), "function", function))),
                        "tool_calls")
                + END;
    }

    static String command(String line) {
        return call("bash", "command", line);
    }

    private static String chunk(Json delta, String finish) {
        return "data: "
                + Codec.JSON.write(
                        Json.object("choices", List.of(Json.object("delta", delta, "finish_reason", finish))))
                + "\n\n";
    }

    private static final class Codec {
        static final JsonCodec JSON = new JacksonCodec();
    }

    void plays(String... more) {
        replies.addAll(List.of(more));
    }

    int port() {
        return server.getAddress().getPort();
    }

    String url() {
        return "http://localhost:" + port() + "/v1";
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] request = exchange.getRequestBody().readAllBytes();
            String reply = brain != null ? brain.apply(request) : next(new String(request, UTF_8));
            byte[] bytes = reply.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, reply.endsWith(END) ? bytes.length : 0);
            exchange.getResponseBody().write(bytes);
            exchange.getResponseBody().flush();
            if (!reply.endsWith(END)) {
                closed.await();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized String next(String request) {
        requests.add(request);
        return replies.get(Math.min(requests.size(), replies.size()) - 1);
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
    }
}
