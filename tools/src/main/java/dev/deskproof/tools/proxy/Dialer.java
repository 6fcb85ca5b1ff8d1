package dev.deskproof.tools.proxy;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.ToolContext;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.channels.SocketChannel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Opens connections to the hosts that a run may reach, and remembers those that it may not. */
final class Dialer {
    private static final int CONNECT_MILLIS = 15_000;
    private static final int MAX_REMEMBERED = 20;

    /** An open connection, to the host itself or to the user's own proxy. */
    record Line(SocketChannel channel, Optional<URI> upstream) {}

    /** The run may not reach the host. */
    static final class RefusedException extends IOException {
        RefusedException(Grant host) {
            super("The user has not allowed the host " + host.value() + ".");
        }
    }

    private final ToolContext run;
    private final Set<Grant> refused = new LinkedHashSet<>();

    Dialer(ToolContext run) {
        this.run = run;
    }

    Line dial(String scheme, String host, int port) throws IOException {
        Grant grant = Grant.host(host + ":" + port);
        ToolContext.HostAccess access = run.accessTo(grant);
        if (access == ToolContext.HostAccess.REFUSED) {
            throw refuse(grant);
        }
        Optional<URI> upstream = run.network().proxyFor(URI.create(scheme + "://" + host + ":" + port));
        List<InetAddress> addresses = List.of();
        if (upstream.isEmpty() || access == ToolContext.HostAccess.IF_PUBLIC) {
            addresses = resolve(host, upstream.isPresent());
        }
        for (InetAddress address : addresses) {
            if (access == ToolContext.HostAccess.IF_PUBLIC && !Addresses.isPublic(address)) {
                throw refuse(grant);
            }
        }
        if (upstream.isPresent()) {
            URI proxy = upstream.get();
            return new Line(
                    connect(resolve(proxy.getHost(), false), proxy.getPort() < 0 ? 80 : proxy.getPort()), upstream);
        }
        return new Line(connect(addresses, port), upstream);
    }

    /** The hosts refused since the last call. */
    synchronized List<Grant> takeRefused() {
        List<Grant> hosts = List.copyOf(refused);
        refused.clear();
        return hosts;
    }

    private synchronized RefusedException refuse(Grant host) {
        if (refused.size() < MAX_REMEMBERED) {
            refused.add(host);
        }
        return new RefusedException(host);
    }

    /** Behind a company's proxy, public names often resolve only there. */
    private static List<InetAddress> resolve(String host, boolean mayBeUnknown) throws UnknownHostException {
        try {
            return List.of(InetAddress.getAllByName(host));
        } catch (UnknownHostException e) {
            if (mayBeUnknown && host.contains(".")) {
                return List.of();
            }
            throw e;
        }
    }

    private static SocketChannel connect(List<InetAddress> addresses, int port) throws IOException {
        IOException failure = new UnknownHostException();
        for (InetAddress address : addresses) {
            SocketChannel channel = SocketChannel.open();
            try {
                channel.socket().setTcpNoDelay(true);
                channel.socket().connect(new InetSocketAddress(address, port), CONNECT_MILLIS);
                return channel;
            } catch (IOException e) {
                channel.close();
                failure = e;
            }
        }
        throw failure;
    }
}
