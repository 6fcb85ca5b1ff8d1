package dev.deskproof.cli.history;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.cli.view.TicketView;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.text.Labels;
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

    @Option(names = "--all")
    private boolean all;

    @Mixin
    private Listing listing = new Listing();

    public RunsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        return listing.print(
                shell,
                newest(Listing.atMost(limit, listing.isJson() ? Integer.MAX_VALUE : USUAL_LIMIT)),
                run -> JsonView.of(run).with("verdict", Labels.of(verdict(run))).with("cut_off", isCutOff(run)),
                this::row,
                "There are no runs yet.");
    }

    private List<RunRecord> newest(int most) {
        return all ? shell.desk().runs().listAll(most) : shell.desk().runs().list(most);
    }

    private Verdict verdict(RunRecord run) {
        return run.making().isEmpty()
                ? Verdict.UNVERIFIED
                : shell.desk().runs().get(run.id()).outcome().verdict();
    }

    /** A verdict says more than the state that goes with it. */
    private Line standing(RunRecord run) {
        Verdict verdict = verdict(run);
        return verdict != Verdict.UNVERIFIED
                ? TicketView.verdict(verdict)
                : run.state() == RunState.FINISHED
                        ? Line.of(Labels.of(verdict))
                        : OutcomeView.state(run.state()).plus(Tone.WARNING, isCutOff(run) ? " (cut off)" : "");
    }

    private boolean isCutOff(RunRecord run) {
        return run.state().isUnderWay()
                && shell.desk().runs().get(run.id()).outcome().isCutOff();
    }

    private List<Line> row(RunRecord run) {
        Path workspace = run.assignment().workspace();
        return List.of(
                Line.of(Tone.ACCENT, run.id().value()),
                standing(run),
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
