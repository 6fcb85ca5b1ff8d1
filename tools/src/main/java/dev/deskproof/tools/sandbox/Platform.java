package dev.deskproof.tools.sandbox;

import dev.deskproof.core.problem.Finding;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.ToolContext;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What an operating system offers for running commands. */
public enum Platform {
    LINUX("bubblewrap", "bwrap"),
    MAC("Seatbelt", "sandbox-exec"),
    WINDOWS("", "");

    private final String sandboxName;
    private final String program;

    Platform(String sandboxName, String program) {
        this.sandboxName = sandboxName;
        this.program = program;
    }

    public static Platform current() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") ? WINDOWS : system.startsWith("Mac") ? MAC : LINUX;
    }

    /** Why there can be no sandbox, as far as that shows without starting one. */
    public Optional<Problem> plainObstacle(Surroundings around) {
        if (this == WINDOWS) {
            return Optional.of(
                    new Problem("Windows has no sandbox for commands.", "Run Deskproof in WSL 2 to have one."));
        }
        if (Programs.find(program, around).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(new Problem(
                "The sandbox needs " + sandboxName + ", and " + program + " is not on the PATH.",
                this == LINUX ? "Install the bubblewrap package." : "Add /usr/bin to the PATH."));
    }

    /** Starts a sandbox and runs a command in it. */
    public Finding examine(Surroundings around) {
        Optional<Problem> obstacle = plainObstacle(around);
        if (obstacle.isPresent()) {
            return Finding.of("sandbox", obstacle.get());
        }
        try {
            return tryOut(around);
        } catch (ProblemException e) {
            return Finding.of("sandbox", e.problem());
        }
    }

    private Finding tryOut(Surroundings around) {
        try (Shell shell = openSandbox(around, Optional.empty())) {
            OptionalInt status = Threads.await(
                    () -> shell.start(":", OutputStream.nullOutputStream(), false)
                            .await(Duration.ofSeconds(10)),
                    Duration.ofSeconds(30));
            if (status.orElse(Command.LOST) != 0) {
                throw new IOException("a trial command failed");
            }
            return Finding.healthy("sandbox", "Commands run in " + sandboxName + ".");
        } catch (IOException e) {
            return Finding.of("sandbox", failedStart(e, around));
        }
    }

    public boolean usesPowerShell(Surroundings around) {
        return this == WINDOWS && gitBash(around).isEmpty();
    }

    /**
     * Why the machine has no sandbox, after one failed to start.
     *
     * @throws ProblemException if it has one and the fault lies in the run's folders, which a command may have arranged
     */
    Problem failedStart(IOException failure, Surroundings around) {
        if (this == LINUX && BubblewrapShell.isPermitted(require(program, around), require("bash", around))) {
            throw new ProblemException(
                    new Problem(
                            "The sandbox could not be set up (" + failure.getMessage() + ").",
                            "Repair or remove what is named, then try again."),
                    failure);
        }
        return new Problem(
                "The sandbox could not start (" + failure.getMessage() + ").",
                this == LINUX
                        ? "Allow unprivileged user namespaces: on Ubuntu give bwrap an AppArmor profile, and in a container permit them in its security options."
                        : "Start Deskproof outside any other sandbox.");
    }

    Shell openSandbox(Surroundings around, Optional<ToolContext> proxied) throws IOException {
        return this == MAC
                ? new SeatbeltShell(require(program, around), require("bash", around), around, proxied)
                : openBubblewrap(around, proxied, Optional.empty());
    }

    BubblewrapShell openBubblewrap(Surroundings around, Optional<ToolContext> proxied, Optional<StandIn> standIn)
            throws IOException {
        return BubblewrapShell.open(
                require(program, around), require("bash", around).toRealPath(), around, proxied, standIn);
    }

    Shell openUnsandboxed(Surroundings around) {
        Map<String, String> environment = Environment.unconfined(around.environment());
        Path workspace = around.paths().places().workspace();
        if (usesPowerShell(around)) {
            Path program = Programs.find("pwsh.exe", around).orElseGet(() -> require("powershell.exe", around));
            return ProcessShell.powerShell(program, environment, workspace);
        }
        Path bash = this == WINDOWS ? gitBash(around).orElseThrow() : require("bash", around);
        return ProcessShell.bash(List.of(bash.toString(), "-s"), environment, workspace);
    }

    /** Found from git, because the bash.exe on the PATH is usually WSL's. */
    private static Optional<Path> gitBash(Surroundings around) {
        return Programs.find("git.exe", around).stream()
                .flatMap(git ->
                        Stream.of("../bin/bash.exe", "../../bin/bash.exe").map(git::resolveSibling))
                .map(Path::normalize)
                .filter(Files::isExecutable)
                .findFirst();
    }

    private static Path require(String name, Surroundings around) {
        return Programs.find(name, around)
                .orElseThrow(() ->
                        new ProblemException("Commands need " + name + ", which is not on the PATH.", "Install it."));
    }
}
