package dev.deskproof.tools.sandbox;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The variables that commands get: a few harmless ones of the user's, and defaults for working unattended. */
final class Environment {
    static final String DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";

    /** Variables that name a toolchain or certificates, which commands may then read. */
    static final List<String> LOCATIONS = Listing.read("variables-with-paths");

    private static final String PLAIN_UTF_8 = "C.UTF-8";
    private static final List<String> HARMLESS = Listing.read("variables");
    private static final List<String> UNCONFINED = Listing.read("variables-unconfined");
    private static final List<String> DEFAULTS = Listing.read("variables-set");
    private static final List<String> PROXIES = List.of("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY");

    private Environment() {}

    /** For a command in no sandbox. */
    static Map<String, String> unconfined(Map<String, String> users) {
        Map<String, String> environment = common(users);
        copy(users, UNCONFINED, environment);
        copy(users, PROXIES, environment);
        return environment;
    }

    /** For a command in a sandbox, behind the proxy or with a direct connection. */
    static Map<String, String> confined(
            Map<String, String> users, Path home, Path temp, Optional<InetSocketAddress> proxy) {
        Map<String, String> environment = common(users);
        environment.put("HOME", home.toString());
        environment.put("TMPDIR", temp.toString());
        environment.put("GRADLE_USER_HOME", home.resolve(".gradle").toString());
        var maven = new StringJoiner(" ").add("-Duser.home=" + home).add("-Daether.offline.protocols=file");
        // In batch mode Maven would spend two lines on each download.
        maven.add("-Dorg.slf4j.simpleLogger.log.org.apache.maven.cli.transfer=warn");
        if (proxy.isEmpty()) {
            copy(users, PROXIES, environment);
            copy(users, List.of("no_proxy", "NO_PROXY"), environment);
        } else {
            String address =
                    "http://" + proxy.get().getHostString() + ":" + proxy.get().getPort();
            PROXIES.forEach(name -> environment.put(name, address));
            environment.put("YARN_HTTPS_PROXY", address);
            environment.put("NODE_USE_ENV_PROXY", "1");
            environment.put("no_proxy", "localhost,sandbox,127.0.0.1,::1,0.0.0.0");
            environment.put("NO_PROXY", "localhost,sandbox,127.0.0.1,::1,0.0.0.0");
            // For a build that brings a settings file of its own.
            javaProxyProperties(proxy.get()).forEach(property -> maven.add("-D" + property));
            maven.add("-Daether.connector.http.useSystemProperties=true");
        }
        environment.put("MAVEN_OPTS", maven.toString());
        return environment;
    }

    static List<String> javaProxyProperties(InetSocketAddress proxy) {
        return Stream.of("http", "https")
                .flatMap(scheme -> Stream.of(
                        scheme + ".proxyHost=" + proxy.getHostString(), scheme + ".proxyPort=" + proxy.getPort()))
                .toList();
    }

    private static Map<String, String> common(Map<String, String> users) {
        var environment = new HashMap<String, String>();
        DEFAULTS.stream().map(entry -> entry.split("=", 2)).forEach(entry -> environment.put(entry[0], entry[1]));
        copy(users, HARMLESS, environment);
        copy(users, LOCATIONS, environment);
        // This locale differs from the default only in its characters, and every program starts sooner if told so.
        if (environment.remove("LANG", PLAIN_UTF_8)) {
            environment.putIfAbsent("LC_CTYPE", PLAIN_UTF_8);
        }
        return environment;
    }

    private static void copy(Map<String, String> from, List<String> allowed, Map<String, String> to) {
        from.forEach((name, value) -> {
            if (allowed.stream().anyMatch(entry -> Listing.matches(entry, name) || entry.equalsIgnoreCase(name))) {
                to.put(name, SettingsFilter.withoutLogins(value));
            }
        });
    }
}
