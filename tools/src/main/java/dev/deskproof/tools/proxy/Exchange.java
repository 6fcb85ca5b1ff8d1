package dev.deskproof.tools.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.problem.ProblemException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Serves one client's connection to the proxy. */
final class Exchange {
    private static final Pattern INTERIM = Pattern.compile("HTTP/\\S+ 1\\d\\d.*");

    private final SocketChannel client;
    private final InputStream fromClient;
    private final OutputStream toClient;
    private final Dialer dialer;

    Exchange(SocketChannel client, Dialer dialer) {
        this.client = client;
        this.fromClient = new BufferedInputStream(Channels.newInputStream(client));
        this.toClient = Channels.newOutputStream(client);
        this.dialer = dialer;
    }

    /** Serves a connection from a {@link Relay}, which first says what it stands for. */
    void serveRelayed(LoopbackPorts ports) throws IOException {
        int hostPort = new DataInputStream(fromClient).readInt();
        if (hostPort == 0) {
            serve();
            return;
        }
        String name = ports.nameOf(hostPort).orElseThrow(ProtocolException::new);
        try (SocketChannel server = dialer.dial("http", name, hostPort).channel()) {
            Relay.join(client, fromClient, server);
        }
    }

    void serve() throws IOException {
        Request request;
        Dialer.Line line;
        try {
            request = Request.read(fromClient);
            line = dialer.dial(request.isTunnel() ? "https" : "http", request.host(), request.port());
        } catch (Dialer.RefusedException e) {
            answer("403 Forbidden", e);
            return;
        } catch (ProtocolException | IllegalArgumentException e) {
            answer("400 Bad Request", e);
            return;
        } catch (IOException | ProblemException e) {
            answer("502 Bad Gateway", e);
            return;
        }
        try (SocketChannel server = line.channel()) {
            if (request.isTunnel()) {
                tunnel(request, line);
            } else {
                send(request, line);
                forward(request, server);
            }
        }
    }

    private void tunnel(Request request, Dialer.Line line) throws IOException {
        if (line.upstream().isPresent()) {
            send(request, line);
            String status = Head.read(Channels.newInputStream(line.channel())).firstLine();
            if (!status.matches("HTTP/\\S+ 2\\d\\d.*")) {
                answer("502 Bad Gateway", new ProtocolException("The user's proxy answered: " + status));
                return;
            }
        }
        new Head("HTTP/1.1 200 Connection established", List.of()).writeTo(toClient);
        Relay.join(client, fromClient, line.channel());
    }

    private static void send(Request request, Dialer.Line line) throws IOException {
        Head head = request.onward(line.upstream().isPresent());
        line.upstream()
                .map(URI::getUserInfo)
                .map(login -> Base64.getEncoder().encodeToString(login.getBytes(UTF_8)))
                .map(login -> head.with("Proxy-Authorization: Basic " + login))
                .orElse(head)
                .writeTo(Channels.newOutputStream(line.channel()));
    }

    private void forward(Request request, SocketChannel server) throws IOException {
        // Beside the answer, because a client may hold its body back until the server says to continue.
        Thread.startVirtualThread(() -> {
            try {
                request.copyBody(fromClient, Channels.newOutputStream(server));
            } catch (IOException e) {
                Relay.abandon(server);
            }
        });
        var fromServer = new BufferedInputStream(Channels.newInputStream(server));
        Head response = Head.read(fromServer);
        while (INTERIM.matcher(response.firstLine()).matches()) {
            response.writeTo(toClient);
            response = Head.read(fromServer);
        }
        response.without(Set.of("connection", "proxy-connection", "keep-alive"))
                .with("Connection: close")
                .writeTo(toClient);
        fromServer.transferTo(toClient);
    }

    private void answer(String status, Exception reason) throws IOException {
        byte[] body = ("Deskproof's proxy: " + reason.getMessage() + "\n").getBytes(UTF_8);
        new Head("HTTP/1.1 " + status, List.of("Content-Length: " + body.length, "Connection: close"))
                .writeTo(toClient);
        toClient.write(body);
    }
}
