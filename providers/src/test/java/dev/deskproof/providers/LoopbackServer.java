package dev.deskproof.providers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deskproof.core.json.Json;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;

/** An HTTP server on bare sockets, so that tests decide every byte and see every connection. It repeats its last answer. */
final class LoopbackServer implements AutoCloseable {
    final List<Request> requests = new CopyOnWriteArrayList<>();
    final Semaphore arrivals = new Semaphore(0);
    final Semaphore hangUps = new Semaphore(0);
    final List<Socket> connections = new CopyOnWriteArrayList<>();
    private final ServerSocket listener = new ServerSocket(0, 1000, InetAddress.getLoopbackAddress());
    private final Deque<Answer> answers = new ArrayDeque<>();

    record Request(String line, Map<String, String> headers, String body) {
        Json json() {
            return TestContext.JSON.parse(body);
        }
    }

    interface Answer {
        void give(Peer peer) throws IOException, InterruptedException;
    }

    LoopbackServer() throws IOException {
        Thread.ofPlatform().daemon().start(() -> {
            try {
                while (true) {
                    Socket socket = listener.accept();
                    socket.setTcpNoDelay(true);
                    connections.add(socket);
                    Thread.ofPlatform().daemon().start(() -> serve(socket));
                }
            } catch (IOException e) {
                // Closed by the test.
            }
        });
    }

    static Answer stream(String events) {
        return peer -> peer.begin().send(events).end();
    }

    /** Single quotes in the body become double ones. */
    static Answer status(int code, String body, String... headers) {
        String text = body.replace('\'', '"');
        String extra = Stream.of(headers).map(header -> header + "\r\n").collect(joining());
        return peer -> peer.write("HTTP/1.1 %d X\r\n%sContent-Length: %d\r\n\r\n%s"
                .formatted(code, extra, text.getBytes(UTF_8).length, text));
    }

    /** Events from JSON written with single quotes. */
    static String events(String... data) {
        return Stream.of(data)
                .map(one -> "data: " + one.replace('\'', '"') + "\n\n")
                .collect(joining());
    }

    String url() {
        return "http://127.0.0.1:" + port();
    }

    int port() {
        return listener.getLocalPort();
    }

    synchronized void answers(Answer... next) {
        answers.clear();
        answers.addAll(List.of(next));
    }

    private synchronized Answer nextAnswer() {
        return answers.size() > 1 ? answers.remove() : answers.element();
    }

    private void serve(Socket socket) {
        try (socket) {
            var peer = new Peer(socket);
            while (true) {
                peer.request = peer.read();
                requests.add(peer.request);
                arrivals.release();
                nextAnswer().give(peer);
            }
        } catch (IOException | InterruptedException e) {
            hangUps.release();
        }
    }

    void dropConnections() throws IOException {
        for (Socket socket : connections) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        dropConnections();
    }

    /** The server's end of one connection. */
    static final class Peer {
        Request request;
        private Socket socket;
        private InputStream input;

        private Peer(Socket socket) throws IOException {
            use(socket);
        }

        private void use(Socket next) throws IOException {
            socket = next;
            input = new BufferedInputStream(next.getInputStream());
        }

        /** Grants a proxy's tunnel and plays the server at its far end. */
        void tunnel(SSLContext tls) throws IOException {
            write("HTTP/1.1 200 OK\r\n\r\n");
            use(tls.getSocketFactory().createSocket(socket, null, true));
        }

        Peer begin() throws IOException {
            return write("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n");
        }

        Peer send(String text) throws IOException {
            return write("%x\r\n%s\r\n".formatted(text.getBytes(UTF_8).length, text));
        }

        void end() throws IOException {
            write("0\r\n\r\n");
        }

        void drop() throws IOException {
            socket.close();
        }

        Peer write(String text) throws IOException {
            socket.getOutputStream().write(text.getBytes(UTF_8));
            return this;
        }

        private Request read() throws IOException {
            String first = line();
            var headers = new HashMap<String, String>();
            for (String line = line(); !line.isEmpty(); line = line()) {
                String[] header = line.split(": ", 2);
                headers.put(header[0].toLowerCase(Locale.ROOT), header[1]);
            }
            byte[] body = input.readNBytes(Integer.parseInt(headers.getOrDefault("content-length", "0")));
            return new Request(first, headers, new String(body, UTF_8));
        }

        private String line() throws IOException {
            var line = new StringBuilder();
            for (int next = input.read(); next != '\n'; next = input.read()) {
                if (next < 0) {
                    throw new EOFException();
                }
                line.append((char) next);
            }
            return line.toString().strip();
        }
    }
}
