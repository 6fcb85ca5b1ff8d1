package dev.deskproof.core.network;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.problem.ProblemException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which proxy, if any, leads to a destination. Loopback is always reached directly. */
public final class NetworkPolicy {
    /** No proxy at all. */
    public static final NetworkPolicy DIRECT = new NetworkPolicy(Map.of());

    private static final Pattern LOOPBACK = Pattern.compile("(.+\\.)?localhost\\.?|127(\\.\\d{1,3}){3}|\\[?::1]?");

    private final Map<String, String> environment;

    private NetworkPolicy(Map<String, String> environment) {
        this.environment = environment;
    }

    /** Follows {@code https_proxy}, {@code http_proxy}, {@code all_proxy} and {@code no_proxy}, in either case. */
    public static NetworkPolicy from(Map<String, String> environment) {
        return new NetworkPolicy(Map.copyOf(environment));
    }

    /** Whether the name, as written, means this machine. No name is looked up. */
    public static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host.toLowerCase(Locale.ROOT)).matches();
    }

    /**
     * The HTTP proxy for an {@code http} or {@code https} destination. Its user-info, if any, is a secret.
     *
     * @throws ProblemException if a proxy is set that cannot be used, since going round it could leak
     */
    public Optional<URI> proxyFor(URI destination) {
        String host = requireNonNullElse(destination.getHost(), "").toLowerCase(Locale.ROOT);
        if (isLoopback(host) || isExempt(host, destination.getPort())) {
            return Optional.empty();
        }
        return variable(destination.getScheme().toLowerCase(Locale.ROOT) + "_proxy")
                .or(() -> variable("all_proxy"))
                .map(NetworkPolicy::parseProxy);
    }

    private boolean isExempt(String host, int port) {
        return variable("no_proxy").stream()
                .flatMap(list -> Arrays.stream(list.toLowerCase(Locale.ROOT).split("[,\\s]+")))
                .map(entry -> entry.replaceFirst("^\\*?\\.", "").replaceFirst(":" + port + "$", ""))
                .anyMatch(entry -> entry.equals("*") || host.equals(entry) || host.endsWith("." + entry));
    }

    private Optional<String> variable(String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .map(spelling -> environment.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static URI parseProxy(String address) {
        try {
            var proxy = new URI(address.contains("://") ? address : "http://" + address);
            if (proxy.getHost() != null && "http".equalsIgnoreCase(proxy.getScheme())) {
                return proxy;
            }
        } catch (URISyntaxException e) {
            // Reported below without the address, which may hold a password.
        }
        throw new ProblemException(
                "The proxy in https_proxy, http_proxy or all_proxy is not an HTTP proxy's address.",
                "Write it as http://HOST:PORT, or list the destination in no_proxy.");
    }
}
