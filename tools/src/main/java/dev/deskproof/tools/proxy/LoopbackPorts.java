package dev.deskproof.tools.proxy;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.ToolContext;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The servers on this machine's own loopback that the user has named, such as {@code localhost:8080}. */
final class LoopbackPorts {
    private static final List<String> NAMES = List.of("localhost", "127.0.0.1", "[::1]");
    private static final Pattern WITH_PORT = Pattern.compile("(.*):(\\d+)");

    private final ToolContext run;

    LoopbackPorts(ToolContext run) {
        this.run = run;
    }

    List<Integer> named() {
        return run.namedHosts().stream()
                .map(host -> WITH_PORT.matcher(host.value()))
                .filter(address -> address.matches() && NAMES.contains(address.group(1)))
                .map(address -> Integer.parseInt(address.group(2)))
                .distinct()
                .toList();
    }

    Optional<String> nameOf(int port) {
        return NAMES.stream()
                .filter(name -> run.accessTo(Grant.host(name + ":" + port)) == ToolContext.HostAccess.NAMED)
                .findFirst();
    }
}
