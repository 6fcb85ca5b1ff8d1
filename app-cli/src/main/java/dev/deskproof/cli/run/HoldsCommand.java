package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deskproof holds}. */
@Command
public final class HoldsCommand implements Callable<Integer> {
    private final Shell shell;

    @Option(names = "--lift", paramLabel = "WHAT")
    private @Nullable String lift;

    @Mixin
    private Listing listing = new Listing();

    public HoldsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        List<Hold> holds = shell.desk().holds().list();
        String what = lift;
        if (what == null) {
            return listing.print(shell, holds, JsonView::of, HoldsCommand::row, "Nothing is on hold.");
        }
        Hold hold = holds.stream()
                .filter(candidate -> (" " + JsonView.scope(candidate)).endsWith(" " + what))
                .findFirst()
                .orElseThrow(() ->
                        new ProblemException("There is no hold on " + what + ".", "`deskproof holds` lists them."));
        shell.desk().holds().lift(hold.scope());
        shell.err().print(Line.of("Lifted. Each halted run goes on when you resume it."));
        return Exit.OK;
    }

    private static List<Line> row(Hold hold) {
        return List.of(
                Line.of(Tone.DIM, Amounts.moment(hold.placed())),
                Line.of(Labels.of(hold.kind())),
                Line.of(JsonView.scope(hold)));
    }
}
