package dev.deskproof.tools.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.tools.TestContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostProxyTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private TestContext run;
    private HostProxy proxy;
    private ServerSocket upstream;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        run = new TestContext(root, root.resolve("work"));
        upstream = new ServerSocket(0, 1, LOOPBACK);
        run.environment.put("all_proxy", "127.0.0.1:" + upstream.getLocalPort());
        run.hosts.put(Grant.host("mirror.test"), ToolContext.HostAccess.NAMED);
        proxy = HostProxy.onLoopback(run);
    }

    @AfterEach
    void stop() throws IOException {
        proxy.close();
        upstream.close();
    }

    private Socket send(String request) throws IOException {
        var client = new Socket(LOOPBACK, proxy.port());
        client.getOutputStream().write(request.getBytes(UTF_8));
        return client;
    }

    private static String rest(Socket socket) throws IOException {
        return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void tunnelsThroughTheUsersProxy() throws IOException {
        try (Socket client = send("CONNECT mirror.test:443 HTTP/1.1\r\n\r\nping");
                Socket server = upstream.accept()) {
            client.shutdownOutput();
            assertThat(Head.read(server.getInputStream()).firstLine()).isEqualTo("CONNECT mirror.test:443 HTTP/1.1");
            server.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\npong".getBytes(UTF_8));
            assertThat(rest(server)).isEqualTo("ping");
            server.shutdownOutput();
            assertThat(rest(client)).startsWith("HTTP/1.1 200").endsWith("\r\n\r\npong");
        }
    }

    @Test
    void anAllowedRequestCannotCarryAnotherHost() throws IOException {
        String first = "POST http://mirror.test/a HTTP/1.1\r\nHost: other.test\r\nContent-Length: 2\r\n\r\nhi";
        try (Socket client = send(first + "GET http://other.test/ HTTP/1.1\r\n\r\n");
                Socket server = upstream.accept()) {
            assertThat(Head.read(server.getInputStream()).value("host")).contains("mirror.test");
            assertThat(server.getInputStream().readNBytes(2)).asString(UTF_8).isEqualTo("hi");
            server.shutdownOutput();
            assertThat(rest(server)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET / HTTP/1.1",
                "CONNECT mirror.test HTTP/1.1",
                "CONNECT mirror.test:99999 HTTP/1.1",
                "GET http://mirror.test@other.test/ HTTP/1.1",
                "GET http://mirror.test/ HTTP/1.1\r\nno colon",
                "hello"
            })
    void answersNonsenseWithAReason(String request) throws IOException {
        try (Socket client = send(request + "\r\n\r\n")) {
            assertThat(rest(client)).startsWith("HTTP/1.1 400").contains("Deskproof's proxy: ");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "203.0.113.9, true",
        "172.32.0.1, true",
        "2001:db8::1, true",
        "64:ff9b::cb00:7109, true",
        "0.0.0.0, false",
        "127.1.2.3, false",
        "10.1.2.3, false",
        "172.31.0.1, false",
        "192.168.1.1, false",
        "100.64.0.1, false",
        "169.254.1.1, false",
        "224.0.0.1, false",
        "::1, false",
        "::, false",
        "fe80::1, false",
        "fd12::1, false",
        "::ffff:10.0.0.1, false",
        "64:ff9b::a00:1, false",
        "2002:7f00:1::, false"
    })
    void tellsPublicAddressesFromPrivateOnes(String literal, boolean isPublic) throws IOException {
        assertThat(Addresses.isPublic(InetAddress.getAllByName(literal)[0])).isEqualTo(isPublic);
    }
}
