package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Runs a check's command line, and tells one that fails from one that cannot run. */
record CommandCheck(String line, StagedShell shell) {
    private static final int LONGEST_REPORT = 2000;

    Proposal propose() {
        return new Proposal(shell.launcher().action(line), this::run);
    }

    private ToolResult run() throws IOException, InterruptedException {
        ToolContext context = shell.context();
        String report = ".check-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temp = Files.createDirectories(context.paths().places().temp());
        var signs = new Signs(line, context.paths().places().workspace());
        var output = new LineWatch(context.output(), signs::read);
        Launcher.Ending ending = shell.run(shell.isPowerShell() ? line : script(report), true, output);
        output.endLine();
        if (Files.isRegularFile(temp.resolve(report), LinkOption.NOFOLLOW_LINKS)) {
            String said = new String(new Location(temp.resolve(report), context.paths()).read(LONGEST_REPORT), UTF_8);
            throw said.startsWith("?")
                    ? notInstalled(said.substring(1))
                    : new ProblemException(
                            "The check's command has a syntax error (" + said + ").", "Correct the command.");
        }
        Optional<String> missing = signs.missingProgram();
        if (missing.isPresent()) {
            throw notInstalled(missing.get());
        }
        return signs.emptyPass()
                .filter(reason -> !ending.result().failed())
                .map(ToolResult::failure)
                .orElseGet(ending::result);
    }

    private String script(String report) {
        return "deskproof_report="
                + Scripts.quote(shell.launcher().temp().resolve(report).toString()) + " deskproof_line="
                + Scripts.quote(line) + "\n" + Texts.of(CommandCheck.class, "command.sh");
    }

    private static ProblemException notInstalled(String program) {
        return new ProblemException(
                "The check needs " + program + ", which is not installed or not on the PATH.",
                "Install it, or change the check.");
    }
}
