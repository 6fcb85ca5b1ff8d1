package dev.deskproof.providers;

import static dev.deskproof.providers.LoopbackServer.status;
import static dev.deskproof.providers.LoopbackServer.stream;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelException.Kind;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.network.NetworkPolicy;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The hosts ending in .test exist only inside the loopback server, which plays both the proxy and what is behind it. */
class TransportTest extends ServerScenario {
    private static final String OK = ChatTest.delta("'content':'ok'") + LoopbackServer.events("[DONE]");
    private static final String PROXY_LOGIN = "Basic " + Base64.getEncoder().encodeToString("me:p@ss".getBytes(UTF_8));
    private static SSLContext tls;

    @BeforeAll
    static void makeCertificate(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("keys.p12");
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(), "-keystore", file.toString()));
        command.addAll(List.of(
                "-genkeypair -keyalg EC -storepass password -dname CN=model.test -ext san=dns:model.test".split(" ")));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        var store = KeyStore.getInstance(file.toFile(), "password".toCharArray());
        var keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, "password".toCharArray());
        var trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    }

    @Override
    Dialect dialect() {
        return new ChatDialect();
    }

    private void useThroughProxy(String url) {
        context.network = NetworkPolicy.from(Map.of("all_proxy", "http://me:p%40ss@127.0.0.1:" + server.port()));
        use(settings(url));
    }

    @Test
    void plainHttpGoesThroughTheProxyWithItsLogin() throws Exception {
        useThroughProxy("http://model.test/openai/v1?api-version=a%20b");

        assertThat(replyTo(OK).text()).isEqualTo("ok");
        assertThat(server.requests).singleElement().satisfies(request -> {
            assertThat(request.line())
                    .isEqualTo("POST http://model.test/openai/v1/chat/completions?api-version=a%20b HTTP/1.1");
            assertThat(request.headers()).containsEntry("proxy-authorization", PROXY_LOGIN);
        });
    }

    @Test
    void httpsIsTunnelledSoThatNeitherSideSeesTheOthersSecret() throws Exception {
        SSLContext usual = SSLContext.getDefault();
        SSLContext.setDefault(tls);
        try {
            useThroughProxy("https://model.test");
            server.answers(peer -> peer.tunnel(tls), stream(OK));
            ask(HELLO);
            assertThat(ask(HELLO).text()).isEqualTo("ok");

            assertThat(server.connections).hasSize(1);
            assertThat(server.requests.getFirst().line()).isEqualTo("CONNECT model.test:443 HTTP/1.1");
            assertThat(server.requests.getFirst().headers())
                    .containsEntry("proxy-authorization", PROXY_LOGIN)
                    .doesNotContainKey("authorization");
            assertThat(server.requests.getLast().headers())
                    .containsKey("authorization")
                    .doesNotContainKey("proxy-authorization");

            context.pieces.drainPermits();
            assertThat(failure(peer -> {
                        peer.begin().send(ChatTest.delta("'content':'a'"));
                        context.pieces.acquire();
                        pass(Duration.ofMinutes(6));
                    }))
                    .hasMessageContaining("fell silent for 5m");
            server.hangUps.acquire();

            useThroughProxy("https://other.test");
            assertThat(failure(peer -> peer.tunnel(tls))).hasMessageContaining("is not trusted");
        } finally {
            SSLContext.setDefault(usual);
        }
    }

    @Test
    void anUntrustedCertificateIsFatalAndGetsNoRequest() {
        useThroughProxy("https://model.test");

        ModelException failure = failure(peer -> peer.tunnel(tls));

        assertThat(failure.kind()).isEqualTo(Kind.FATAL);
        assertThat(failure).hasMessageContaining("trust store");
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void aProxyThatRefusesTheLoginIsNamed() {
        useThroughProxy("https://model.test");

        ModelException failure = failure(status(407, "", "Proxy-Authenticate: Basic realm=\"x\""));

        assertThat(failure.kind()).isEqualTo(Kind.FATAL);
        assertThat(failure).hasMessageContaining("proxy").hasMessageNotContaining("p@ss");
    }

    @Test
    void followsNoRedirectAndKeepsNoCookie() throws Exception {
        try (var elsewhere = new LoopbackServer()) {
            ModelException failure =
                    failure(status(307, "", "Location: " + elsewhere.url() + "/?s=1", "Set-Cookie: a=b"));
            replyTo(OK);

            assertThat(failure.kind()).isEqualTo(Kind.FATAL);
            assertThat(failure).hasMessageContaining(elsewhere.url()).hasMessageNotContaining("s=1");
            assertThat(elsewhere.connections).isEmpty();
            assertThat(server.requests.getLast().headers()).doesNotContainKey("cookie");
        }
    }

    @Test
    void aConnectionThatWentStaleInThePoolIsReplaced() throws Exception {
        replyTo(OK);
        server.dropConnections();

        assertThat(ask(HELLO).text()).isEqualTo("ok");
        assertThat(server.requests).hasSize(2);
    }

    @Test
    void aFreshConnectionThatFailsIsNotTriedAgain() {
        assertThat(failure(LoopbackServer.Peer::drop).kind()).isEqualTo(Kind.TRANSIENT);
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void aServerThatHasGoneIsUnreachable() throws Exception {
        server.close();

        assertThat(assertThrows(ModelException.class, () -> ask(HELLO)).kind()).isEqualTo(Kind.UNREACHABLE);
    }

    @Test
    void aStreamThatStaysOpenAfterItsEndHoldsNothingUp() throws Exception {
        model = Providers.openAiChat(server.url(), "test-model", "");
        server.answers(peer -> peer.begin().send(OK));

        assertThat(ask(HELLO).text()).isEqualTo("ok");
        assertThat(server.requests.getLast().headers()).doesNotContainKey("authorization");
    }

    @Test
    void servesHundredsOfRunsAtOnce() throws Exception {
        int runs = 300;
        var allArrived = new CountDownLatch(runs);
        server.answers(peer -> {
            allArrived.countDown();
            allArrived.await();
            String echo =
                    peer.request.json().get("messages").at(0).get("content").text();
            stream(ChatTest.delta("'content':'" + echo + "'") + OK).give(peer);
        });
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var replies = new ArrayList<Future<Message.Reply>>();
            for (int run = 0; run < runs; run++) {
                var request = new ModelRequest("", List.of(), List.of(new Message.User("run " + run)));
                replies.add(threads.submit(() -> model.answer(request, new TestContext())));
            }
            for (int run = 0; run < runs; run++) {
                assertThat(replies.get(run).get().text()).isEqualTo("run " + run + "ok");
            }
        }
    }
}
