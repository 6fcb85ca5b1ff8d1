package dev.deskproof.tools.checks;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.sandbox.Platform;
import dev.deskproof.tools.sandbox.Programs;
import dev.deskproof.tools.sandbox.Scripts;
import dev.deskproof.tools.shell.Launcher;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks ffprobe how long a file lasts. */
record DurationCheck(Check.Lasts check, StagedFiles files, StagedShell shell) {
    private static final String OPTIONS = " -v error -protocol_whitelist file -of default=noprint_wrappers=1"
            + " -show_entries format=duration,format_name:stream=codec_type -i ";
    private static final Pattern DURATION = Pattern.compile("(?m)^duration=(\\d+(?:\\.\\d+)?)$");
    private static final Pattern SOUND_OR_PICTURE = Pattern.compile("(?m)^codec_type=(audio|video)$");

    /** ffprobe gives a length to playlists, still pictures and even plain text. */
    private static final Pattern NO_RECORDING =
            Pattern.compile("(?m)^format_name=(concat|hls|dash|imf|tty|image2|\\w+_pipe)$");

    /** The shell's statuses for a program that it could not start. */
    private static final Set<Integer> NOT_STARTED = Set.of(126, 127);

    Proposal propose() {
        Path program = Programs.find(
                        Platform.current() == Platform.WINDOWS ? "ffprobe.exe" : "ffprobe", shell.context())
                .orElseThrow(DurationCheck::noFfprobe);
        Launcher launcher = shell.launcher();
        Action action =
                launcher.isSandboxed() ? Action.reading(check.title()) : launcher.action("ffprobe " + check.path());
        return new Proposal(action, () -> {
            try {
                return ToolResult.of(require(seconds(program)));
            } catch (Shortfall e) {
                return ToolResult.failure(String.valueOf(e.getMessage()));
            }
        });
    }

    private String require(BigDecimal seconds) throws Shortfall {
        String found = check.path() + " lasts " + seconds.stripTrailingZeros().toPlainString() + " s";
        if (!check.seconds().contains(seconds)) {
            throw new Shortfall(found + ", but must last " + check.seconds() + " s.");
        }
        return found + ".";
    }

    private BigDecimal seconds(Path program) throws IOException, InterruptedException, Shortfall {
        Subject file = files.find(check.path());
        file.open().close();
        var output = new Tail(OutputStream.nullOutputStream());
        String line = (shell.isPowerShell() ? "& " : "")
                + quote(program.toString())
                + OPTIONS
                + quote("file:" + file.realName());
        Launcher.Ending ending = shell.run(line, false, output);
        String said = output.text().strip();
        if (NOT_STARTED.contains(ending.status().orElse(0))) {
            throw noFfprobe();
        }
        if (ending.result().failed()) {
            throw new Shortfall("ffprobe cannot read " + check.path() + ". "
                    + ending.result().text() + "\n" + said);
        }
        Matcher duration = DURATION.matcher(said);
        if (!duration.find()
                || !SOUND_OR_PICTURE.matcher(said).find()
                || NO_RECORDING.matcher(said).find()) {
            throw new Shortfall(check.path() + " is not audio or video that states its length. ffprobe says:\n" + said);
        }
        return new BigDecimal(duration.group(1));
    }

    private String quote(String word) {
        return shell.isPowerShell() ? "'" + word.replaceAll("['‘’‚‛]", "$0$0") + "'" : Scripts.quote(word);
    }

    private static ProblemException noFfprobe() {
        return new ProblemException(
                "A duration check needs ffprobe, which is not on the PATH or does not start.", "Install ffmpeg.");
    }
}
