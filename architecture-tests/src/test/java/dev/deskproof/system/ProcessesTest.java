package dev.deskproof.system;

import static dev.deskproof.system.ModelServer.command;
import static dev.deskproof.system.ModelServer.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only real processes can show: signals, death, a full disk and a small heap. */
class ProcessesTest extends TerminalTest {
    private static final String ENDLESS = command("echo once >> started; (trap '' TERM; sleep 1000) & wait");

    @BeforeEach
    void needsTheSandbox() {
        Sandbox.assumePresent();
    }

    /** Starts a run, and gives the processes of its command once that is under way. */
    private List<ProcessHandle> treeOf(Process program) throws Exception {
        Waiting.until(() -> program.descendants()
                .anyMatch(child -> child.info().command().orElse("").endsWith("sleep")));
        return program.descendants().toList();
    }

    private static void awaitEnd(List<ProcessHandle> tree) throws Exception {
        // One that has ended but has not been reaped no longer has a command.
        Waiting.until(() -> tree.stream()
                .allMatch(child -> !child.isAlive() || child.info().command().isEmpty()));
    }

    @Test
    void killNineEndsTheCommandAndResumeTellsTheModelWithoutRepeatingIt() throws Exception {
        server.plays(ENDLESS, text("Done"));
        Process program = start(java("run", "Go"));
        List<ProcessHandle> tree = treeOf(program);

        program.destroyForcibly().waitFor();
        awaitEnd(tree);

        assertThat(deskproof("runs").out()).contains("running (cut off)");
        assertThat(deskproof("resume").out()).isEqualTo("Done\n");
        assertThat(server.requests.getLast()).contains("outcome is unknown");
        assertThat(work.resolve("started")).hasContent("once");
    }

    @Test
    void aCrashDuringAnOutsideEffectWaitsForRetryOrSkip() throws Exception {
        server.plays(
                ModelServer.call("bash", "command", "echo once >> started; sleep 1000", "network", true), text("Done"));
        Process program = start(java("run", "--mode", "allow-all", "Go"));
        treeOf(program);
        program.destroyForcibly().waitFor();

        Ran asking = deskproof("resume");

        assertThat(asking.exit()).isEqualTo(3);
        assertThat(asking.err()).contains("--retry", "--skip");
        assertThat(deskproof("resume", "--skip").out()).isEqualTo("Done\n");
        assertThat(work.resolve("started")).hasContent("once");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStopFromAnotherProcessOrCtrlCEndsTheWholeTree(boolean ctrlC) throws Exception {
        server.plays(ENDLESS, text("Done"));
        // A build that was started in the background hands SIGINT down as ignored.
        Process program = start(Stream.concat(Stream.of("env", "--default-signal=INT"), java("run", "Go").stream())
                .toList());
        List<ProcessHandle> tree = treeOf(program);

        if (ctrlC) {
            start(List.of("bash", "-c", "kill -INT " + program.pid())).waitFor();
        } else {
            assertThat(deskproof("stop", "last").err()).contains("stopped");
        }

        assertThat(program.waitFor()).isEqualTo(130);
        awaitEnd(tree);
        assertThat(json("runs", "--json").at(0).get("state").text()).isEqualTo("stopped");
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void beingTerminatedLeavesTheRunToResume() throws Exception {
        server.plays(ENDLESS, text("Done"));
        Process program = start(java("run", "Go"));
        List<ProcessHandle> tree = treeOf(program);

        program.toHandle().destroy();

        assertThat(outputOf(program)).contains("deskproof resume").doesNotContain("closed");
        awaitEnd(tree);
        assertThat(deskproof("resume").out()).isEqualTo("Done\n");
    }

    @Test
    void aGigabyteOfOutputFitsASmallHeapAndACappedFile() throws Exception {
        server.plays(command("yes 'a line of output' | head -c 1G; echo; echo end$((3+4))"), text("Done"));

        assertThat(outputOf(start(java("run", "Flood")))).contains("finished");

        assertThat(server.requests.getLast())
                .contains("end7", "The first 16 MB")
                .hasSizeLessThan(50_000);
        try (Stream<Path> files = Files.walk(root.resolve("data"))) {
            assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(24 << 20);
        }
    }

    @Test
    void sixProcessesShareOneNewStore() throws Exception {
        server.brain = request -> new String(request, UTF_8).split("tool_call_id", -1).length <= 10
                ? command("echo x >> count")
                : text("Done");
        var programs = new ArrayList<Process>();
        for (int i = 0; i < 6; i++) {
            programs.add(start(java("run", "Count")));
        }

        for (Process program : programs) {
            assertThat(outputOf(program)).contains("finished");
        }
        assertThat(Files.readAllLines(work.resolve("count"))).hasSize(60);
    }

    @ParameterizedTest
    @ValueSource(strings = {"data", "workspace"})
    void aFullDiskPausesTheRunAndEverythingEarlierStillOpens(String whose) throws Exception {
        Path disk = Files.createDirectory(root.resolve("disk"));
        Path folder = whose.equals("data") ? work : disk;
        if (whose.equals("data")) {
            environment.put("DESKPROOF_HOME", disk.resolve("data").toString());
        }
        var step = new AtomicInteger();
        server.brain = _ -> step.incrementAndGet() > 40
                ? text("Done")
                : ModelServer.call("write", "path", "f" + step, "content", "x".repeat(100_000));
        String script = """
                head -c %s /dev/zero > '%s/filler'
                "$@" run Write; echo "exit $?"
                "$@" show | head -4
                rm '%2$s/filler'
                "$@" resume; echo "exit $?"
                """.formatted(whose.equals("data") ? "58M" : "62M", disk);
        var command = new ArrayList<>(List.of(
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--size",
                "" + (64 << 20),
                "--tmpfs",
                disk.toString(),
                "--chdir",
                folder.toString(),
                "sh",
                "-c",
                script,
                "sh"));
        command.addAll(java());

        assertThat(outputOf(start(command)))
                .containsSubsequence("is full", "paused", "exit 3", "› Write", "Done", "exit 0");
    }
}
