package dev.deskproof.cli.job;

import dev.deskproof.cli.run.CheckOptions;
import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.check.Check;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof checks}. */
@Command
public final class ChecksCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    private Listing listing = new Listing();

    public ChecksCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        List<Check> checks = remembered();
        return listing.print(
                shell,
                checks,
                Check::toJson,
                check -> List.of(
                        Line.of(Tone.ACCENT, String.valueOf(checks.indexOf(check) + 1)),
                        Line.of(Controls.reveal(check.title()))),
                "This folder remembers no checks. Add one with: " + shell.spell("checks add [COMMAND]"));
    }

    @Command
    int add(@Parameters(paramLabel = "COMMAND", arity = "0..1") @Nullable String line, @Mixin CheckOptions options) {
        List<Check> given = options.plus(Optional.ofNullable(line));
        for (Check check : given.isEmpty() ? List.of(found()) : given) {
            shell.desk().checks().remember(shell.folder(), check);
        }
        return call();
    }

    @Command
    void forget(@Parameters(paramLabel = "N") int number) {
        Check check = Listing.numbered(remembered(), number, "check", "checks");
        shell.desk().checks().forget(shell.folder(), check);
        shell.err().print(Line.of("Forgotten: " + check.title()));
    }

    private Check found() {
        return shell.desk().checks().foundIn(shell.folder()).stream()
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        "No test command was found in this folder.",
                        "Give one, as in: " + shell.spell("checks add \"npm test\"")));
    }

    private List<Check> remembered() {
        return shell.desk().checks().remembered(shell.folder());
    }
}
