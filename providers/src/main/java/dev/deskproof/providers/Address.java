package dev.deskproof.providers;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.network.NetworkPolicy;
import dev.deskproof.core.problem.ProblemException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where calls go. Its text has no user-info or query, which may hold secrets. */
final class Address {
    private static final Pattern PASTED_CALL = Pattern.compile("/(chat/completions|messages)$");
    private static final Pattern NEARBY_HOST = Pattern.compile("""
            [^.:]+ | .+\\.(local|lan|internal|home\\.arpa|ts\\.net)
            | (10\\.\\d+ | 192\\.168 | 169\\.254 | 172\\.(1[6-9]|2\\d|3[01])
                | 100\\.(6[4-9]|[7-9]\\d|1[01]\\d|12[0-7])) \\.\\d+\\.\\d+
            | 0\\.0\\.0\\.0 | \\[(f[cd]\\w\\w|fe80):.*
            """, Pattern.COMMENTS);
    private static final int LAST_PORT = 65_535;

    private final URI given;
    private final URI uri;

    private Address(URI given, URI uri) {
        this.given = given;
        this.uri = uri;
    }

    /** Reads a base URL. The function turns a base's path into the path of a call. */
    static Address parse(String baseUrl, UnaryOperator<String> callPath) {
        URI given;
        try {
            given = new URI(new URI(baseUrl.strip()).normalize().toASCIIString());
        } catch (URISyntaxException e) {
            throw unusable("is not a URL (" + e.getReason() + ")");
        }
        String scheme = requireNonNullElse(given.getScheme(), "").toLowerCase(Locale.ROOT);
        if (!scheme.equals("http") && !scheme.equals("https")) {
            throw unusable("does not begin with http:// or https://");
        }
        int port = given.getPort();
        if (given.getHost() == null || port == 0 || port > LAST_PORT) {
            throw unusable("has no valid host and port (a host's name has only letters, digits, dots and hyphens)");
        }
        boolean usualPort = port == -1 || port == (scheme.equals("https") ? 443 : 80);
        String origin = scheme + "://" + given.getHost().toLowerCase(Locale.ROOT) + (usualPort ? "" : ":" + port);
        return new Address(given, URI.create(origin + path(given.getRawPath().replaceFirst("/+$", ""), callPath)));
    }

    /** A call's whole path is kept as it is, which is how a server with no version segment is reached. */
    private static String path(String given, UnaryOperator<String> callPath) {
        Matcher pasted = PASTED_CALL.matcher(given);
        if (!pasted.find()) {
            return callPath.apply(given);
        }
        String derived = callPath.apply(given.substring(0, pasted.start()));
        return derived.endsWith(pasted.group()) ? given : derived;
    }

    private static ProblemException unusable(String reason) {
        return new ProblemException(
                "The model's base URL " + reason + ".",
                "Write it like https://api.example.com/v1 or http://localhost:8080.");
    }

    /** Without user-info or query. */
    URI uri() {
        return uri;
    }

    /** As written, with its escapes; empty if there is none. */
    String query() {
        return requireNonNullElse(given.getRawQuery(), "");
    }

    /** Decoded; empty if there is none. */
    String userInfo() {
        return requireNonNullElse(given.getUserInfo(), "");
    }

    /** Whether the host, going by its name alone, is this machine or on a private network. */
    boolean isLocal() {
        return NetworkPolicy.isLoopback(uri.getHost())
                || NEARBY_HOST.matcher(uri.getHost()).matches();
    }

    @Override
    public String toString() {
        return uri.toString();
    }
}
