package dev.deskproof.cli.setup;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.core.problem.Finding;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code deskproof doctor}. */
@Command
public final class DoctorCommand implements Callable<Integer> {
    private final Shell shell;

    public DoctorCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        List<Finding> findings = shell.desk().doctor().examine(shell.folder());
        int column = findings.stream()
                        .mapToInt(finding -> finding.subject().length())
                        .max()
                        .orElse(0)
                + 4;
        for (Finding finding : findings) {
            Line mark = finding.isHealthy() ? Line.of(Tone.GOOD, "✓ ") : Line.of(Tone.BAD, "✗ ");
            shell.out()
                    .print(mark.plus(Tone.STRONG, finding.subject())
                            .paddedTo(column)
                            .plus(finding.detail()));
            shell.out().print(Line.each(Line.EMPTY.paddedTo(column), Tone.PLAIN, finding.remedy()));
        }
        return findings.stream().allMatch(Finding::isHealthy) ? Exit.OK : Exit.FAILED;
    }
}
