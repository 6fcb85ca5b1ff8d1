package dev.deskproof.tools.proxy;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;

/**
 * The program that runs inside a sandbox's network namespace and carries connections from one of its loopback ports to
 * the proxy's Unix socket. Its class file is copied there alone, so it uses nothing but the JDK and has no nested class.
 */
public final class Relay {
    private Relay() {}

    /**
     * Closes standard output once it listens.
     *
     * @param arguments the Unix socket, the port to listen on, and the host's port that this stands for, or 0 if it
     *     stands for the proxy
     */
    public static void main(String[] arguments) throws IOException {
        var socket = UnixDomainSocketAddress.of(arguments[0]);
        int hostPort = Integer.parseInt(arguments[2]);
        try (var server = ServerSocketChannel.open(StandardProtocolFamily.INET)) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[1])), 512);
            System.out.close();
            while (server.isOpen()) {
                SocketChannel client = server.accept();
                Thread.startVirtualThread(() -> carry(client, socket, hostPort));
            }
        }
    }

    private static void carry(SocketChannel client, UnixDomainSocketAddress socket, int hostPort) {
        try (client;
                var proxy = SocketChannel.open(socket)) {
            client.socket().setTcpNoDelay(true);
            proxy.write(ByteBuffer.allocate(Integer.BYTES).putInt(hostPort).flip());
            join(client, Channels.newInputStream(client), proxy);
        } catch (IOException e) {
            // The client sees its connection close, as it would on any network.
        }
    }

    /** Copies both ways until the server has finished. */
    static void join(SocketChannel client, InputStream fromClient, SocketChannel server) throws IOException {
        Thread.startVirtualThread(() -> {
            try {
                fromClient.transferTo(Channels.newOutputStream(server));
                server.shutdownOutput();
            } catch (IOException e) {
                abandon(server);
            }
        });
        Channels.newInputStream(server).transferTo(Channels.newOutputStream(client));
    }

    static void abandon(Closeable connection) {
        try {
            connection.close();
        } catch (IOException e) {
            // Nothing more is wanted from it.
        }
    }
}
