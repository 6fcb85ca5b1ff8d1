package dev.deskproof.tools.sandbox;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.tools.proxy.HostProxy;
import dev.deskproof.tools.proxy.Relay;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A bubblewrap sandbox's way out: the proxy on this side, and what {@code network.sh} needs to start relays inside. */
final class RelayedNetwork implements AutoCloseable {
    /** A name, because looking it up is what starts the relay. */
    static final InetSocketAddress PROXY = InetSocketAddress.createUnresolved("deskproof-proxy", 61_080);

    private static final Duration PORTS_STAY_FRESH = Duration.ofMillis(500);
    private static final Duration RELAY_START_LIMIT = Duration.ofSeconds(20);

    private final HostProxy proxy;
    private long portsDue = System.nanoTime();

    /** Sets up in the sandbox's own folder, as this process reaches it. */
    RelayedNetwork(Path own, ToolContext run) throws IOException {
        Path relay = own.resolve("classes/" + Relay.class.getName().replace('.', '/') + ".class");
        PrivateHome.createParents(own, relay);
        try (InputStream code = requireNonNull(Relay.class.getResourceAsStream("Relay.class"))) {
            Files.write(relay, code.readAllBytes());
        }
        // Under another name, so that a command which kills Java processes spares it.
        Files.createSymbolicLink(own.resolve("relay"), Path.of(System.getProperty("java.home"), "bin", "java"));
        Files.writeString(own.resolve("network.sh"), Texts.of(RelayedNetwork.class, "network.sh"));
        proxy = HostProxy.behindRelay(own.resolve("proxy.sock"), run);
    }

    /** Defines the functions of {@code network.sh}. */
    static String script() {
        return "own=" + BubblewrapShell.OWN + " proxy_host=" + PROXY.getHostString() + " proxy_port=" + PROXY.getPort()
                + " relay_class=" + Relay.class.getName() + "; . $own/network.sh";
    }

    /** Makes the ports of the host's loopback that the user named appear on the sandbox's. */
    void forwardNamedPorts(Supervisor supervisor) throws IOException, InterruptedException {
        if (System.nanoTime() - portsDue < 0) {
            return;
        }
        for (int port : proxy.namedLoopbackPorts()) {
            supervisor
                    .start(script() + "; forward " + port, OutputStream.nullOutputStream(), false)
                    .await(RELAY_START_LIMIT);
        }
        portsDue = System.nanoTime() + PORTS_STAY_FRESH.toNanos();
    }

    List<Grant> takeRefusedHosts() {
        return proxy.takeRefused();
    }

    @Override
    public void close() {
        proxy.close();
    }
}
