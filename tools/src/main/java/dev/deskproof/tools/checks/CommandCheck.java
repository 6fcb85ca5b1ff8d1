package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.files.Location;
import dev.deskproof.tools.sandbox.Scripts;
import dev.deskproof.tools.shell.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a check's command line, and tells one that fails from one that cannot run. */
record CommandCheck(String line, StagedShell shell) {
    private static final int NOT_FOUND = 127;
    private static final int LONGEST_REPORT = 2000;

    /** How bash, or a launcher such as {@code timeout}, says that it found no program. */
    private static final Pattern NO_PROGRAM =
            Pattern.compile("(?m)^(?:(?:env|timeout|nice|nohup|xargs): (?:failed to run command )?[‘']?([\\w.+-]+)[’']?"
                    + "|bash: line \\d+: (/\\S+)): No such file or directory$");

    Proposal propose() {
        return new Proposal(shell.launcher().action(line), this::run);
    }

    private ToolResult run() throws IOException, InterruptedException {
        ToolContext context = shell.context();
        String report = ".check-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temp = Files.createDirectories(context.paths().places().temp());
        var output = new Tail(context.output());
        Launcher.Ending ending = shell.run(shell.isPowerShell() ? line : script(report), true, output);
        if (Files.isRegularFile(temp.resolve(report), LinkOption.NOFOLLOW_LINKS)) {
            String said = new String(new Location(temp.resolve(report), context.paths()).read(LONGEST_REPORT), UTF_8);
            throw said.startsWith("?")
                    ? notInstalled(said.substring(1))
                    : new ProblemException(
                            "The check's command has a syntax error (" + said + ").", "Correct the command.");
        }
        if (ending.status().orElse(0) == NOT_FOUND) {
            refuseMissingProgram(output.text());
        }
        return ending.result();
    }

    private String script(String report) {
        return "deskproof_report="
                + Scripts.quote(shell.launcher().temp().resolve(report).toString()) + " deskproof_line="
                + Scripts.quote(line) + "\n" + Texts.of(CommandCheck.class, "command.sh");
    }

    private void refuseMissingProgram(String output) {
        String workspace = shell.context().paths().places().workspace() + "/";
        for (Matcher complaint = NO_PROGRAM.matcher(output); complaint.find(); ) {
            String program = requireNonNullElse(complaint.group(1), complaint.group(2));
            boolean named = List.of(line.split("[\\s;&|()]+")).contains(program);
            if (named && !program.startsWith(workspace) && !program.startsWith("/tmp/") && !line.contains("PATH=")) {
                throw notInstalled(program);
            }
        }
    }

    private static ProblemException notInstalled(String program) {
        return new ProblemException(
                "The check needs " + program + ", which is not installed or not on the PATH.",
                "Install it, or change the check.");
    }
}
