package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.Places;
import dev.deskproof.tools.proxy.HostProxy;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs each command under macOS's {@code sandbox-exec}. */
final class SeatbeltShell implements Shell {
    private final ProcessShell shell;
    private final Optional<HostProxy> proxy;
    private final Path scratch;

    /**
     * Prepares the sandbox and tries it.
     *
     * @param proxied the run whose proxy is the only way out; empty for a direct connection
     */
    SeatbeltShell(Path program, Path bash, Surroundings around, Optional<ToolContext> proxied) throws IOException {
        PathPolicy paths = around.paths();
        Places places = paths.places();
        var git = new GitFolders(paths);
        var view = new View(around, git);
        scratch = Files.createTempDirectory("deskproof-").toRealPath();
        proxy = proxied.isPresent() ? Optional.of(HostProxy.onLoopback(proxied.get())) : Optional.empty();
        Optional<InetSocketAddress> address =
                proxy.map(open -> InetSocketAddress.createUnresolved("127.0.0.1", open.port()));
        Path home = scratch.resolve("home");
        String profile = SeatbeltProfile.of(
                paths, view, git, home, proxy.stream().mapToInt(HostProxy::port).findFirst());
        Map<String, String> environment = Environment.confined(around.environment(), home, places.temp(), address);
        // The loopback is the host's own, so only the proxy may decide about it.
        environment.keySet().removeIf(name -> proxy.isPresent() && name.equalsIgnoreCase("no_proxy"));
        shell = ProcessShell.bash(
                List.of(program.toString(), "-p", profile, bash.toString(), "-s"), environment, places.workspace());
        try {
            new PrivateHome(around, view, address).furnish(home, places.cache());
            var complaints = new ByteArrayOutputStream();
            Command trial = shell.start(":", complaints, false);
            if (Threads.await(() -> trial.await(Duration.ofSeconds(10)), Duration.ofSeconds(20))
                            .orElse(Command.LOST)
                    != 0) {
                throw new IOException(complaints.toString(UTF_8).strip());
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public Command start(String command, OutputStream output, boolean detached) throws IOException {
        return shell.start(command, output, detached);
    }

    @Override
    public List<Grant> takeRefusedHosts() {
        return proxy.map(HostProxy::takeRefused).orElse(List.of());
    }

    @Override
    public void close() {
        shell.close();
        proxy.ifPresent(HostProxy::close);
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException e) {
            // What is left holds no secret, and the system clears its temporary folder.
        }
    }
}
