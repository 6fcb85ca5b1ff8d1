package dev.deskproof.tools.proxy;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.ToolContext;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The servers on this machine's own loopback that the user has named, such as {@code localhost:8080}. */
final class LoopbackPorts {
    private static final List<String> NAMES = List.of("localhost", "127.0.0.1", "[::1]");
    private static final List<Path> SOCKET_TABLES = List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"));
    private static final Pattern LISTENER = Pattern.compile(":(\\p{XDigit}{4}) 0+:0000 0A ");

    private final ToolContext run;

    LoopbackPorts(ToolContext run) {
        this.run = run;
    }

    /** A run cannot list what it may reach, so it is asked about each port that has a server. */
    List<Integer> named() throws IOException {
        var ports = new TreeSet<Integer>();
        for (Path table : SOCKET_TABLES) {
            if (Files.isReadable(table)) {
                // Listeners come first, and the kernel is slow to produce the rest.
                try (BufferedReader rows = Files.newBufferedReader(table)) {
                    rows.lines()
                            .skip(1)
                            .map(LISTENER::matcher)
                            .takeWhile(Matcher::find)
                            .forEach(row -> ports.add(Integer.parseInt(row.group(1), 16)));
                }
            }
        }
        return ports.stream().filter(port -> nameOf(port).isPresent()).toList();
    }

    Optional<String> nameOf(int port) {
        return NAMES.stream()
                .filter(name -> run.accessTo(Grant.host(name + ":" + port)) == ToolContext.HostAccess.NAMED)
                .findFirst();
    }
}
