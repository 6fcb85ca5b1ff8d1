package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.text.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Starts a process for each command: bash, perhaps behind a sandboxing program, or PowerShell. */
final class ProcessShell implements Shell {
    private final List<String> program;
    private final boolean isBash;
    private final Map<String, String> environment;
    private final Path workspace;
    private final MarkedOutput.Marks marks = MarkedOutput.Marks.random();
    private final Set<Process> running = ConcurrentHashMap.newKeySet();
    private final Set<Lineage> lineages = ConcurrentHashMap.newKeySet();

    private ProcessShell(List<String> program, boolean isBash, Map<String, String> environment, Path workspace) {
        this.program = program;
        this.isBash = isBash;
        this.environment = environment;
        this.workspace = workspace;
    }

    /** Runs commands with a program that ends in a bash reading standard input. */
    static ProcessShell bash(List<String> program, Map<String, String> environment, Path workspace) {
        return new ProcessShell(program, true, environment, workspace);
    }

    static ProcessShell powerShell(Path program, Map<String, String> environment, Path workspace) {
        byte[] script = Texts.of(ProcessShell.class, "command.ps1").getBytes(UTF_16LE);
        List<String> words = List.of(
                program.toString(),
                "-NoProfile",
                "-NonInteractive",
                "-OutputFormat",
                "Text",
                "-EncodedCommand",
                Base64.getEncoder().encodeToString(script));
        return new ProcessShell(words, false, environment, workspace);
    }

    @Override
    public Command start(String line, OutputStream output, boolean detached) throws IOException {
        var lineage = new Lineage();
        Process process = Threads.spawn(program, environment, workspace);
        running.add(process);
        lineages.add(lineage);
        var unused = process.onExit().thenAccept(running::remove);
        var command =
                new Command(output, MarkedOutput.Kind.DETACHED, () -> kill(process, lineage), process::destroyForcibly);
        String script = isBash
                ? "{ " + lineage.tagging() + Scripts.detached(line, marks) + Texts.of(ProcessShell.class, "watchdog.sh")
                        + "\n}\n"
                : Base64.getEncoder().encodeToString(line.getBytes(UTF_8)) + "\n";
        Threads.PIPES.execute(() -> attend(process, script, command));
        return command;
    }

    private void attend(Process process, String script, Command command) {
        try (InputStream output = process.getInputStream()) {
            process.getOutputStream().write(script.getBytes(UTF_8));
            process.getOutputStream().flush();
            if (command.follow(new MarkedOutput(output, marks)).isEmpty()) {
                command.end(isBash ? Command.LOST : process.onExit().join().exitValue());
            }
            Command.drainStrays(output);
        } catch (IOException e) {
            command.end(Command.LOST);
        }
    }

    private static void kill(Process process, Lineage lineage) {
        killTree(process);
        lineage.kill();
    }

    private static void killTree(Process process) {
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.toHandle().destroyForcibly();
        }
        try {
            // The watchdog, which is no descendant, now ends what is left of the command's process group.
            process.getOutputStream().close();
        } catch (IOException e) {
            // It has ended already.
        }
    }

    @Override
    public void close() {
        running.forEach(ProcessShell::killTree);
        Lineage.kill(lineages);
    }
}
