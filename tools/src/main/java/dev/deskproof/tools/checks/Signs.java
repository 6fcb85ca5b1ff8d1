package dev.deskproof.tools.checks;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.check.Tally;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a command's output tells that its status does not. */
final class Signs {
    /** How a shell, or a launcher such as {@code timeout}, says that it found no program. */
    private static final Pattern NO_PROGRAM = Pattern.compile(
            "(?:(?:env|timeout|nice|nohup|xargs): (?:failed to run command )?|(?:\\S*/)?(?:ba|da|k|z)?sh: (?:(?:line )?\\d+: )?)"
                    + "[‘']?([\\w.+-]+|/[^\\s’']+)[’']?: (No such file or directory|(?:command )?not found)");

    /** Only runners, since any other module may be the bot's to write. */
    private static final Pattern NO_RUNNER = Pattern.compile(
            "\\S*python[\\d.]*: No module named (pytest|nose2|tox|nox|coverage|mypy|ruff|flake8|pylint|black)");

    private static final Pattern UP_TO_DATE = Pattern.compile("g?make: [`'](tests?|check)' is up to date\\.");

    private final String line;
    private final Path workspace;
    private Tally tally = Tally.NONE;
    private @Nullable String missing;
    private @Nullable String idleTarget;

    Signs(String line, Path workspace) {
        this.line = line;
        this.workspace = workspace;
    }

    void read(String printed) {
        tally = tally.plus(Tally.of(printed));
        Matcher found = NO_PROGRAM.matcher(printed);
        if (((found.matches() && isProgram(found))
                        || found.usePattern(NO_RUNNER).matches())
                && isNeeded(found.group(1))) {
            missing = requireNonNullElse(missing, found.group(1));
        } else if (found.usePattern(UP_TO_DATE).matches() && Files.isDirectory(workspace.resolve(found.group(1)))) {
            idleTarget = found.group(1);
        }
    }

    /** A shell says "No such file" of a missing script or redirection too. */
    private boolean isProgram(Matcher complaint) {
        String name = complaint.group(1);
        boolean byShell = complaint.group().split(":", 2)[0].endsWith("sh");
        return !byShell
                || complaint.group(2).endsWith("not found")
                || (name.startsWith("/")
                        && !Pattern.compile("[<>] *[\"']?" + Pattern.quote(name))
                                .matcher(line)
                                .find());
    }

    /** Whether the line names it, and the bot is not the one to make it. */
    private boolean isNeeded(String program) {
        return List.of(line.split("[\\s;&|()'\"`]+")).contains(program)
                && !program.startsWith(workspace + "/")
                && !program.startsWith("/tmp/")
                && !line.contains("PATH=");
    }

    Optional<String> missingProgram() {
        return Optional.ofNullable(missing);
    }

    /** Why a status of 0 would prove nothing. */
    Optional<String> emptyPass() {
        if (tally.isAllSkipped()) {
            return Optional.of("Every test was skipped, so none has passed.");
        }
        return Optional.ofNullable(idleTarget)
                .map(target ->
                        "make ran nothing, because a folder is named " + target + " and that target is not .PHONY.");
    }
}
