package dev.deskproof.cli.job;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.cli.view.TicketView;
import dev.deskproof.core.Job;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Board;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code deskproof jobs}. */
@Command
public final class JobsCommand implements Callable<Integer> {
    private static final int USUAL_LIMIT = 50;

    private final Shell shell;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N")
    private @Nullable Integer limit;

    @Mixin
    private Listing listing = new Listing();

    public JobsCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        return listing.print(
                shell,
                shell.desk().jobs().list(Listing.atMost(limit, listing.isJson() ? Integer.MAX_VALUE : USUAL_LIMIT)),
                JobsCommand::json,
                JobsCommand::row,
                "There are no jobs yet. A task becomes one with a check, a requirement or --goal.");
    }

    private static Json json(Job job) {
        JobRecord record = job.record();
        Board board = job.board();
        return Json.object(
                "id", job.id().value(),
                "state", Labels.of(board.whole().state()),
                "verdict", Labels.of(board.whole().verdict()),
                "goal", record.goal(),
                "run", job.lead().id().value(),
                "tickets", board.pieces().size(),
                "workspace", record.workspace().toString(),
                "created", record.created().toString(),
                "cost", job.spent().toJson());
    }

    private static List<Line> row(Job job) {
        Board board = job.board();
        String progress = TicketView.progress(board);
        return List.of(
                Line.of(Tone.ACCENT, job.id().value()),
                TicketView.state(board.whole()),
                Line.of(Tone.DIM, Amounts.moment(job.record().created())),
                Line.of(board.whole().brief().title()).plus(Tone.DIM, progress.isEmpty() ? "" : " · " + progress));
    }
}
