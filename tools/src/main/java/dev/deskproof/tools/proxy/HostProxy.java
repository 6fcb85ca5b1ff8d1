package dev.deskproof.tools.proxy;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.ToolContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;

/** An HTTP proxy that lets one run's commands reach the hosts that the run may reach at that moment. */
public final class HostProxy implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 256;

    private final ServerSocketChannel server;
    private final Dialer dialer;
    private final LoopbackPorts loopbackPorts;
    private final Semaphore room = new Semaphore(MAX_CONNECTIONS);
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();

    private HostProxy(ServerSocketChannel server, ToolContext run, boolean relayed) {
        this.server = server;
        this.dialer = new Dialer(run);
        this.loopbackPorts = new LoopbackPorts(run);
        threads.execute(() -> accept(relayed));
    }

    /** A proxy for {@link Relay}s to connect to. The socket's path must be under 108 bytes. */
    public static HostProxy behindRelay(Path socket, ToolContext run) throws IOException {
        var address = UnixDomainSocketAddress.of(socket);
        return new HostProxy(
                ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(address, MAX_CONNECTIONS), run, true);
    }

    /** A proxy on a free {@link #port} of this machine's loopback. */
    public static HostProxy onLoopback(ToolContext run) throws IOException {
        var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        return new HostProxy(ServerSocketChannel.open().bind(address, MAX_CONNECTIONS), run, false);
    }

    public int port() {
        return server.socket().getLocalPort();
    }

    /** The hosts refused since the last call. */
    public List<Grant> takeRefused() {
        return dialer.takeRefused();
    }

    /** The ports of this machine's loopback that the user has named. */
    public List<Integer> namedLoopbackPorts() {
        return loopbackPorts.named();
    }

    private void accept(boolean relayed) {
        try (server) {
            while (server.isOpen()) {
                room.acquire();
                SocketChannel client = server.accept();
                try {
                    threads.execute(() -> serve(client, relayed));
                } catch (RejectedExecutionException closed) {
                    client.close();
                }
            }
        } catch (IOException | InterruptedException e) {
            // The proxy was closed.
        }
    }

    private void serve(SocketChannel client, boolean relayed) {
        try (client) {
            var exchange = new Exchange(client, dialer);
            if (relayed) {
                exchange.serveRelayed(loopbackPorts);
            } else {
                exchange.serve();
            }
        } catch (IOException e) {
            // One side hung up, which the other sees.
        } finally {
            room.release();
        }
    }

    /** Ends every connection too. */
    @Override
    public void close() {
        threads.shutdownNow();
        Relay.abandon(server);
    }
}
