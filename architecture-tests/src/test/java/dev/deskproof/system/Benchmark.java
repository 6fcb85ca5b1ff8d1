package dev.deskproof.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.cli.demo.TemporaryFolder;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.run.RunState;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.providers.Providers;
import dev.deskproof.tools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times whole jobs against a model server that answers at once. See {@code docs/performance.md}. */
public final class Benchmark {
    private static final int LAPS = 5;
    private static final int WINDOW = 1_000_000;

    /** Each call is still reserved, as it is by default. */
    private static final String AMPLE = "100000M tokens";

    private static final Pattern LAST_STEP = Pattern.compile("step-(\\d+)[^-]*$");

    private final Path launcher;
    private final Path root;
    private final ModelServer server;

    private Benchmark(Path launcher, Path root, ModelServer server) {
        this.launcher = launcher;
        this.root = root;
        this.server = server;
    }

    public static void main(String[] args) throws Exception {
        try (var folder = new TemporaryFolder("deskproof-benchmark-");
                var server = new ModelServer()) {
            new Benchmark(Path.of(args[0]), folder.path(), server).run();
            SnapshotBenchmark.run(Files.createDirectory(folder.path().resolve("snapshots")));
            JobsBenchmark.run(Files.createDirectory(folder.path().resolve("jobs")));
        }
    }

    private void run() throws Exception {
        terminal("--version");
        for (int steps : new int[] {20, 200, 1000}) {
            playJobOf(steps);
            time("terminal, " + steps + " steps", () -> terminal("run", "Run the steps"));
        }
        time("terminal, show of 1000 steps", () -> terminal("show"));
        time("terminal, runs", () -> terminal("runs"));
        time("terminal, history", () -> terminal("history"));
        time("terminal, status", () -> terminal("status"));
        playJobOf(20);
        time("terminal, 20 steps, checked", () -> terminal("run", "--check", "true", "Run the steps"));
        time("terminal, receipt as a page", () -> terminal("receipt", "--html"));
        for (int files : new int[] {100, 10_000}) {
            server.brain = request -> new String(request, UTF_8).contains("tool_call_id")
                    ? ModelServer.text("Done")
                    : ModelServer.command("for i in $(seq " + files + "); do echo $i > f$i; done");
            time(
                    "terminal, make and undo " + files + " files",
                    () -> terminal("run", "Make files") && terminal("undo"));
        }
        try (Deskproof desk = Deskproof.builder()
                .store(SqliteStore.open(root.resolve("data")))
                .model(Providers.openAiChat(ModelSettings.of(server.url(), "m").withContextWindow(WINDOW)))
                .tools(Tools.standard())
                .environment(environment())
                .build()) {
            for (int[] load : new int[][] {{1, 200}, {1, 2000}, {10, 20}, {100, 20}}) {
                playJobOf(load[1]);
                time(
                        "Java, " + load[0] + " at once, " + load[1] + " steps each",
                        () -> embedded(desk, load[0], load[1]));
            }
        }
    }

    /** The model goes on from the last result that it is sent, so a lost or repeated step shows in the count. */
    private void playJobOf(int steps) {
        server.brain = request -> {
            int from = Math.max(0, request.length - 300);
            Matcher last = LAST_STEP.matcher(new String(request, from, request.length - from, UTF_8));
            int done = last.find() ? Integer.parseInt(last.group(1)) : 0;
            return done == steps ? ModelServer.text("Done") : ModelServer.command("echo step-" + (done + 1));
        };
    }

    private boolean terminal(String... args) throws Exception {
        var builder = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(args))
                        .toList())
                .directory(workspace().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(environment());
        Process process = builder.start();
        process.getOutputStream().close();
        return process.waitFor() == 0;
    }

    private boolean embedded(Deskproof desk, int count, int steps) throws Exception {
        Task task = Task.in(workspace(), "Run the steps");
        boolean whole = true;
        for (Run run :
                IntStream.range(0, count).mapToObj(_ -> desk.runs().start(task)).toList()) {
            whole &= run.await().state() == RunState.FINISHED
                    && desk.conversations().transcript(run.conversation()).size() == 2 * steps + 2;
        }
        return whole;
    }

    private Path workspace() throws IOException {
        return Files.createDirectories(root.resolve("work"));
    }

    private Map<String, String> environment() {
        return Map.of(
                "PATH",
                System.getenv("PATH"),
                "JAVA_HOME",
                System.getProperty("java.home"),
                "LANG",
                "C.UTF-8",
                "HOME",
                root.resolve("home").toString(),
                "DESKPROOF_HOME",
                root.resolve("data").toString(),
                "DESKPROOF_BASE_URL",
                server.url(),
                "DESKPROOF_MODEL",
                "m",
                "DESKPROOF_CONTEXT_WINDOW",
                String.valueOf(WINDOW),
                "DESKPROOF_JOB_BUDGET",
                AMPLE,
                "DESKPROOF_DAY_BUDGET",
                AMPLE);
    }

    private static void time(String what, Callable<Boolean> job) throws Exception {
        long[] millis = new long[LAPS + 1];
        for (int lap = 0; lap <= LAPS; lap++) {
            long start = System.nanoTime();
            if (!job.call()) {
                throw new IllegalStateException(what + " did not finish whole");
            }
            millis[lap] = (System.nanoTime() - start) / 1_000_000;
        }
        Arrays.sort(millis, 1, millis.length);
        System.out.printf("%-40s %6d ms  (%d to %d)%n", what, millis[1 + LAPS / 2], millis[1], millis[LAPS]);
    }
}
