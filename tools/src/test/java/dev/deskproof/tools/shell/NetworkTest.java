package dev.deskproof.tools.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.ToolContext.HostAccess;
import dev.deskproof.core.tool.ToolResult;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The server is on 127.0.0.2, which clients do not take for the sandbox's own loopback. */
class NetworkTest extends ShellScenario {
    private final Map<String, byte[]> files = new ConcurrentHashMap<>(Map.of("/hello", "hello".getBytes(UTF_8)));
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final List<HttpServer> servers = new ArrayList<>();
    private String host;

    @BeforeEach
    void startServer() throws IOException {
        assumeInstalled("curl");
        host = "127.0.0.2:" + serve("127.0.0.2");
    }

    @AfterEach
    void stopServers() {
        servers.forEach(server -> server.stop(0));
    }

    private int serve(String address) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getAllByName(address)[0], 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                requests.add(exchange.getRequestURI() + " "
                        + exchange.getRequestHeaders().entrySet());
                byte[] sent = exchange.getRequestBody().readAllBytes();
                byte[] body = sent.length > 0
                        ? sent
                        : files.get(exchange.getRequestURI().getPath());
                exchange.sendResponseHeaders(body == null ? 404 : 200, body == null ? -1 : body.length);
                exchange.getResponseBody().write(body == null ? new byte[0] : body);
            }
        });
        server.start();
        servers.add(server);
        return server.getAddress().getPort();
    }

    private void allow(String name) {
        run.hosts.put(Grant.host(name), HostAccess.NAMED);
    }

    @Test
    void aRefusedHostIsNamedAndWorksOnceAllowed() throws Exception {
        String fetch = "curl -fsS http://" + host + "/hello";

        ToolResult refused = bash(fetch).result();
        assertThat(refused.text()).contains("refused to: " + host);
        assertThat(refused.refusedHosts()).containsExactly(Grant.host(host));
        ToolResult shrugged = bash(fetch + " -p || true").result();
        assertThat(shrugged.text()).contains("allow_host");
        assertThat(shrugged.refusedHosts()).isEmpty();
        assertThat(requests).isEmpty();

        allow(host);
        assertThat(ok(fetch + "; " + fetch + " --proxytunnel")).isEqualTo("hellohello");
    }

    @Test
    void leaveForPublicHostsDoesNotReachThisMachine() throws Exception {
        int port = serve("127.0.0.1");
        run.hosts.put(Grant.host("localhost:" + port), HostAccess.IF_PUBLIC);

        assertThat(bash("curl -fsS --noproxy '' http://localhost:" + port + "/hello")
                        .result()
                        .refusedHosts())
                .hasSize(1);
        assertThat(bash("exec 3<>/dev/tcp/127.0.0.1/" + port).output()).contains("Connection refused");
        assertThat(requests).isEmpty();
    }

    @Test
    void uploadsArriveWhole() throws Exception {
        allow(host);
        assertThat(ok(
                        "seq 300000 >a; curl -fsS --data-binary @a http://%1$s/ | cmp a; curl -fsS -T - http://%1$s/x <a | cmp a"
                                .formatted(host)))
                .isEmpty();
        assertThat(requests).hasSize(2);
    }

    @Test
    void theRelayStartsOnFirstUseAndAgainAfterItWasKilled() throws Exception {
        allow(host);
        String fetch = "curl -fsS http://" + host + "/hello";
        assertThat(ok("ls >/dev/null; cat /proc/[0-9]*/comm")).doesNotContain("relay");

        assertThat(ok("for i in 1 2 3 4; do " + fetch + " & done; wait")).isEqualTo("hello".repeat(4));
        ok("pid=$(</run/deskproof/relay-61080.pid); kill -9 $pid; while kill -0 $pid; do :; done");

        assertThat(ok(fetch)).isEqualTo("hello");
    }

    @Test
    void aResolverThatReadsOnlyTheHostsFileStartsTheRelayToo() throws Exception {
        assertThat(ok("cat /etc/hosts && exec 3<>/dev/tcp/127.0.0.1/61080")).contains("deskproof-proxy");
    }

    @Test
    void aNamedPortOfTheHostsLoopbackIsReachable() throws Exception {
        int port = serve("127.0.0.1");
        allow("localhost:" + port);

        assertThat(ok("curl -fsS http://localhost:%1$s/hello http://127.0.0.1:%1$s/hello".formatted(port)))
                .isEqualTo("hellohello");
    }

    @Test
    void aServerInTheSandboxIsReachableByLaterCommands() throws Exception {
        assumeInstalled("node");
        bash(
                "node -e \"http.createServer((q, r) => r.end('mine')).listen(3000, '127.0.0.1', () => console.log('up'))\"",
                "background",
                true);
        call(run, "background_output", "id", 1, "until", "up");

        assertThat(ok("curl -fsS http://localhost:3000")).isEqualTo("mine");
    }

    @Test
    void goesThroughTheUsersProxyWithoutShowingItsPassword() throws Exception {
        run.environment.put("http_proxy", "http://ada:fake-password@" + host);
        allow("mirror.test");

        assertThat(ok("curl -fsS http://mirror.test/hello; env"))
                .startsWith("hello")
                .doesNotContain("fake-password");
        assertThat(requests)
                .singleElement()
                .asString()
                .contains("http://mirror.test/hello", "Basic YWRhOmZha2UtcGFzc3dvcmQ=");
    }

    @Test
    void aDirectConnectionNeedsNoProxyButKeepsTheFilesHidden() throws Exception {
        Path key = inHome(".ssh/id", "fake-key");

        assertThat(bash("curl -fsS http://" + host + "/hello; cat " + key, "network", true)
                        .output())
                .startsWith("hello")
                .doesNotContain("fake-key");
    }

    @Test
    void mavenDownloadsFromTheUsersMirrorAndReusesTheUsersRepository() throws Exception {
        assumeInstalled("mvn");
        run.environment.put("JAVA_HOME", System.getProperty("java.home"));
        allow(host);
        String pom =
                "<project><modelVersion>4.0.0</modelVersion>%s<groupId>t</groupId><artifactId>%s</artifactId><version>1</version><packaging>pom</packaging></project>";
        String parent =
                "<parent><groupId>t</groupId><artifactId>%s</artifactId><version>1</version><relativePath/></parent>";
        Files.writeString(inWorkspace("pom.xml"), pom.formatted(parent.formatted("remote"), "app"));
        files.put(
                "/t/remote/1/remote-1.pom",
                pom.formatted(parent.formatted("installed"), "remote").getBytes(UTF_8));
        inHome(".m2/repository/t/installed/1/installed-1.pom", pom.formatted("", "installed"));
        inHome(
                ".m2/settings.xml",
                "<settings><mirrors><mirror><id>m</id><mirrorOf>*</mirrorOf><url>http://" + host
                        + "</url></mirror></mirrors></settings>");

        assertThat(ok("mvn validate")).contains("BUILD SUCCESS");
        run.close();

        assertThat(ok("mvn --offline validate")).contains("BUILD SUCCESS");
        assertThat(requests).isNotEmpty().allMatch(request -> request.startsWith("/t/remote/"));
        assertThat(run.places.home().resolve(".m2/repository/t/remote")).doesNotExist();
    }

    @Test
    void npmInstallsFromTheUsersRegistryWithoutTheToken() throws Exception {
        assumeInstalled("npm");
        allow(host);
        onHost(
                root,
                "mkdir package; echo '{\"name\":\"answer\",\"version\":\"1.0.0\"}' >package/package.json;"
                        + "echo 'module.exports = 42' >package/index.js; tar czf answer.tgz package");
        files.put("/answer.tgz", Files.readAllBytes(root.resolve("answer.tgz")));
        Json version = Json.object(
                "name", "answer", "version", "1.0.0", "dist", Map.of("tarball", "http://" + host + "/answer.tgz"));
        files.put(
                "/answer",
                run.json()
                        .write(Json.object("name", "answer", "versions", Map.of("1.0.0", version)))
                        .getBytes(UTF_8));
        inHome(".npmrc", "registry=http://%1$s/\n//%1$s/:_authToken=fake-token\naudit=false\n".formatted(host));

        assertThat(ok("echo {} >package.json; npm install answer && node -p 'require(\"answer\")'"))
                .endsWith("42\n");

        assertThat(requests).isNotEmpty().noneMatch(request -> request.contains("fake-token"));
        assertThat(run.places.cache().resolve("npm")).isNotEmptyDirectory();
    }
}
