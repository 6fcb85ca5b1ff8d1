package dev.deskproof.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.problem.ProblemException;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The headers that identify the user to a server, and every secret in them or in its address. */
record Credentials(Map<String, String> headers, Set<String> secrets) {
    private static final Pattern SECRET_PARAMETER =
            Pattern.compile("(?i)(?:key|token|secret|password|sig|signature|code)=([^&]+)");

    static Credentials of(String apiKey, Address address, Dialect dialect) {
        String key = apiKey.strip();
        if (key.chars().anyMatch(character -> character < ' ' || character > '~')) {
            throw new ProblemException(
                    "The API key holds a line break, a control character or a character outside ASCII.",
                    "Copy the key again, with nothing around it.");
        }
        var headers = new LinkedHashMap<>(dialect.headers(key));
        var secrets = new HashSet<>(List.of(key));
        String userInfo = address.userInfo();
        if (!userInfo.isEmpty()) {
            String login = userInfo.contains(":") ? userInfo : userInfo + ":";
            String token = Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
            if (headers.putIfAbsent("Authorization", "Basic " + token) != null) {
                throw new ProblemException(
                        "The base URL has a user name and there is an API key too, but only one can be sent.",
                        "Remove the one that the server does not need.");
            }
            secrets.add(token);
            secrets.add(userInfo.substring(userInfo.indexOf(':') + 1));
        }
        for (Matcher parameter = SECRET_PARAMETER.matcher(address.query()); parameter.find(); ) {
            secrets.add(parameter.group(1));
            secrets.add(URLDecoder.decode(parameter.group(1), UTF_8));
        }
        secrets.remove("");
        return new Credentials(headers, Set.copyOf(secrets));
    }

    @Override
    public String toString() {
        return "Credentials" + headers.keySet();
    }
}
