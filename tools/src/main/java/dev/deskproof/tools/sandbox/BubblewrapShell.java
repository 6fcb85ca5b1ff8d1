package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.workspace.PathPolicy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** A bubblewrap sandbox that lasts for many commands. */
final class BubblewrapShell implements Shell {
    /** A folder in the sandbox's memory for everything of Deskproof's own. */
    static final Path OWN = Path.of("/run/deskproof");

    static final Path CACHE = OWN.resolve("cache");

    private static final Path HOME = OWN.resolve("home");
    private static final Duration START_LIMIT = Duration.ofSeconds(20);
    private static final String STARTED = "deskproof-started";
    private static final String BOOTSTRAP = "echo " + STARTED + "; read; . " + OWN.resolve("supervisor.sh");
    private static final List<String> ISOLATION = List.of(
            "--unshare-all",
            "--die-with-parent",
            "--new-session",
            "--as-pid-1",
            "--cap-drop",
            "ALL",
            "--hostname",
            "sandbox");

    private final Supervisor supervisor;
    private final Path root;
    private final GitFolders git;
    private final Optional<RelayedNetwork> network;

    private BubblewrapShell(Supervisor supervisor, Path root, GitFolders git, Optional<RelayedNetwork> network) {
        this.supervisor = supervisor;
        this.root = root;
        this.git = git;
        this.network = network;
    }

    /**
     * Starts a sandbox.
     *
     * @param proxied the run whose proxy is the only way out; empty to share this machine's network
     * @param standIn what appears in place of the writable folder; empty for the folder itself
     */
    static BubblewrapShell open(
            Path program, Path bash, Surroundings around, Optional<ToolContext> proxied, Optional<StandIn> standIn)
            throws IOException {
        PathPolicy paths = around.paths();
        Optional<InetSocketAddress> proxy = proxied.map(run -> RelayedNetwork.PROXY);
        var git = new GitFolders(paths);
        var view = new View(around, git);
        var home = new PrivateHome(around, view, proxy);
        var arguments = new ArrayList<>(List.of(program.toString()));
        arguments.addAll(ISOLATION);
        if (proxied.isEmpty()) {
            arguments.add("--share-net");
        }
        arguments.addAll(Mounts.arguments(paths, view, proxied.isPresent(), standIn));
        arguments.addAll(List.of("--chdir", paths.places().workspace().toString(), bash.toString(), "-c", BOOTSTRAP));
        Map<String, String> environment = Environment.confined(around.environment(), HOME, Path.of("/tmp"), proxy);
        // Without it, each bash would look the user up as it starts.
        environment.put("SHELL", bash.toString());
        Process bubblewrap = Threads.spawn(arguments, environment, Path.of("/"));
        try {
            ProcessHandle first = Threads.await(() -> awaitStart(bubblewrap), START_LIMIT);
            // No command has run yet, so nothing under this path can be a planted link.
            Path root = Path.of("/proc/" + first.pid() + "/root");
            Path own = inside(root, OWN);
            var marks = MarkedOutput.Marks.random();
            home.furnish(inside(root, HOME), CACHE);
            Files.writeString(own.resolve("passwd"), account(around, bash));
            Files.writeString(own.resolve("supervisor.sh"), script(marks, git, proxied.isPresent()));
            Optional<RelayedNetwork> network =
                    proxied.isPresent() ? Optional.of(new RelayedNetwork(own, proxied.get())) : Optional.empty();
            return new BubblewrapShell(new Supervisor(bubblewrap, first, marks), root, git, network);
        } catch (IOException | RuntimeException e) {
            bubblewrap.descendants().forEach(ProcessHandle::destroyForcibly);
            bubblewrap.destroyForcibly();
            throw e;
        }
    }

    /** Whether this machine allows a sandbox at all, whatever is to be mounted in it. */
    static boolean isPermitted(Path program, Path bash) {
        var arguments = new ArrayList<>(List.of(program.toString()));
        arguments.addAll(ISOLATION);
        arguments.addAll(
                List.of("--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", bash.toString(), "-c", ":"));
        try {
            return Threads.await(Threads.spawn(arguments, Map.of(), Path.of("/"))::waitFor, START_LIMIT) == 0;
        } catch (IOException e) {
            return false;
        }
    }

    private static ProcessHandle awaitStart(Process bubblewrap) throws IOException {
        var complaints = new StringJoiner(" ");
        BufferedReader lines = bubblewrap.inputReader(UTF_8);
        for (String line = lines.readLine(); !STARTED.equals(line); line = lines.readLine()) {
            if (line == null) {
                throw new IOException(complaints.toString());
            }
            complaints.add(line);
        }
        return bubblewrap.children().findFirst().orElseThrow(() -> new IOException("it ended at once"));
    }

    private static String script(MarkedOutput.Marks marks, GitFolders git, boolean proxied) {
        return String.join(
                "\n",
                "mark=" + Scripts.quote(marks.format(MarkedOutput.Kind.SHELL)),
                git.guardScript(),
                proxied ? RelayedNetwork.script() : "keep_network() { :; }",
                Texts.of(BubblewrapShell.class, "supervisor.sh"));
    }

    /** Java and ssh take the home folder from here, not from the environment. */
    private static String account(Surroundings around, Path bash) throws IOException {
        Map<String, Object> self = Files.readAttributes(Path.of("/proc/self"), "unix:uid,gid");
        String name = around.environment().getOrDefault("USER", System.getProperty("user.name"));
        return name + ":x:" + self.get("uid") + ":" + self.get("gid") + ":" + name + ":" + HOME + ":" + bash + "\n";
    }

    /** Where this process finds what commands see at a path. */
    Path reach(Path path) {
        return inside(root, path);
    }

    private static Path inside(Path root, Path path) {
        return root.resolve(path.subpath(0, path.getNameCount()));
    }

    @Override
    public Command start(String command, OutputStream output, boolean detached)
            throws IOException, InterruptedException {
        if (network.isPresent()) {
            network.get().forwardNamedPorts(supervisor);
        }
        return supervisor.start(command, output, detached);
    }

    /** When the user's git replaces its config file, the kernel drops the mount that protected the old one. */
    @Override
    public boolean isSound() {
        return supervisor.isAlive()
                && git.pinned().stream().noneMatch(control -> Files.isWritable(inside(root, control)));
    }

    @Override
    public List<Grant> takeRefusedHosts() {
        return network.map(RelayedNetwork::takeRefusedHosts).orElse(List.of());
    }

    @Override
    public void close() {
        supervisor.close();
        network.ifPresent(RelayedNetwork::close);
    }
}
