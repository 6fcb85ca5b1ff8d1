package dev.deskproof.cli.history;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.core.run.RunRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deskproof runs}. */
@Command
public final class RunsCommand implements Callable<Integer> {
    private static final int USUAL_LIMIT = 50;

    private final Shell shell;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N")
    private @Nullable Integer limit;

    @Mixin
    private Listing listing = new Listing();

    public RunsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        return listing.print(
                shell,
                shell.desk().runs().list(Listing.atMost(limit, listing.isJson() ? Integer.MAX_VALUE : USUAL_LIMIT)),
                run -> JsonView.of(run).with("cut_off", isCutOff(run)),
                this::row,
                "There are no runs yet.");
    }

    private boolean isCutOff(RunRecord run) {
        return run.state().isUnderWay()
                && shell.desk().runs().get(run.id()).outcome().isCutOff();
    }

    private List<Line> row(RunRecord run) {
        Path workspace = run.assignment().workspace();
        return List.of(
                Line.of(Tone.ACCENT, run.id().value()),
                OutcomeView.state(run.state()).plus(Tone.WARNING, isCutOff(run) ? " (cut off)" : ""),
                Line.of(Tone.DIM, Amounts.moment(run.created())),
                Line.of(
                                Tone.DIM,
                                requireNonNullElse(workspace.getFileName(), workspace)
                                        .toString())
                        .cutTo(24),
                Line.of(run.assignment().task().strip().lines().findFirst().orElse(""))
                        .cutTo(100));
    }
}
