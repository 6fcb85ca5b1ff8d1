package dev.deskproof.tools.sandbox;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.text.Texts;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Maven's settings for a sandbox: the user's mirrors and repositories without servers or properties, the proxy, and the
 * user's local repository as a source to copy from.
 */
final class MavenSettings {
    private MavenSettings() {}

    static String of(String users, Optional<Path> usersRepository, Optional<InetSocketAddress> proxy) {
        String kept = SettingsFilter.withoutLogins(
                users.replaceAll("(?s)<!--.*?-->|<(properties|servers)\\b[^>]*(?<!/)>.*?</\\1\\s*>", ""));
        String proxies = proxy.stream()
                .flatMap(address -> Stream.of("http", "https")
                        .map(scheme -> template("proxy").formatted(scheme, address.getHostString(), address.getPort())))
                .collect(joining());
        Optional<String> url =
                usersRepository.map(folder -> folder.toUri().toASCIIString().replace("&", "&amp;"));
        return template("settings")
                .formatted(
                        proxies,
                        url.map(template("mirror")::formatted).orElse("") + elements("mirror", kept),
                        elements("profile", kept)
                                + url.map(template("profile")::formatted).orElse(""),
                        elements("activeProfile", kept) + (url.isPresent() ? template("active") : ""),
                        elements("pluginGroup", kept));
    }

    private static String elements(String name, String xml) {
        return Pattern.compile("(?s)<" + name + ">.*?</" + name + ">")
                .matcher(xml)
                .results()
                .map(MatchResult::group)
                .collect(joining("\n"));
    }

    private static String template(String name) {
        return Texts.of(MavenSettings.class, "maven/" + name + ".xml");
    }
}
