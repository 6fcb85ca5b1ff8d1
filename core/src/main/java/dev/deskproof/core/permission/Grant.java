package dev.deskproof.core.permission;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Leave to do one kind of thing: what an action needs, and what a rule gives. */
public record Grant(Kind kind, String value) {
    /** What the value names. */
    public enum Kind {
        /** A command line in the sandbox. As a rule, a final {@code *} stands for any further arguments. */
        COMMAND,
        /** One exact command line with a direct network connection. */
        NETWORK_COMMAND,
        /** Any command, on a system that has no sandbox. The value is the workspace. */
        UNSANDBOXED,
        /** A host name, with a port unless that is 80 or 443. As a rule, {@code *.} stands for any subdomain. */
        HOST,
        /** Reading a real, absolute path and all below it. */
        READ,
        /** Writing a real, absolute path and all below it. */
        WRITE,
        /** Any call of the tool with this name. */
        TOOL
    }

    private static final int HIGHEST_PORT = 65_535;
    private static final Pattern HOST_NAME =
            Pattern.compile("((\\*\\.)?[a-z0-9_]([a-z0-9_.-]*[a-z0-9])?|\\[[0-9a-f:.]+])(?::(?<port>\\d{1,5}))?");

    /**
     * A host as a person or model would write it: a bare name, a name with a port, or a whole URL.
     *
     * @throws ProblemException if there is no host name in it
     */
    public static Grant host(String address) {
        String host = address.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^https?://", "")
                .replaceFirst("(?<![:/])/.*", "")
                .replaceFirst("\\.?(:(80|443))?$", "");
        Matcher parts = HOST_NAME.matcher(host);
        if (!parts.matches() || Integer.parseInt(requireNonNullElse(parts.group("port"), "0")) > HIGHEST_PORT) {
            throw new ProblemException(
                    "\"" + address + "\" is not a host.",
                    "Write it like example.org, *.example.org or localhost:8080.");
        }
        return new Grant(Kind.HOST, host);
    }

    /** Whether these grants together allow what this one names. */
    public boolean isCoveredBy(Collection<Grant> grants) {
        List<String> given = grants.stream()
                .filter(grant -> grant.kind == kind)
                .map(Grant::value)
                .toList();
        return switch (kind) {
            case COMMAND -> CommandRules.cover(given, value);
            case HOST -> given.stream().anyMatch(host -> host.equals(value) || isSubdomainOf(host));
            case READ, WRITE -> given.stream().anyMatch(Path.of(value)::startsWith);
            case NETWORK_COMMAND, UNSANDBOXED, TOOL -> given.contains(value);
        };
    }

    private boolean isSubdomainOf(String pattern) {
        return pattern.startsWith("*.") && value.endsWith(pattern.substring(1));
    }

    List<Grant> narrowest() {
        return kind == Kind.COMMAND
                ? CommandRules.suggest(value).stream()
                        .map(rule -> new Grant(kind, rule))
                        .toList()
                : List.of(this);
    }

    @Override
    public String toString() {
        return Labels.of(kind) + " " + value;
    }
}
