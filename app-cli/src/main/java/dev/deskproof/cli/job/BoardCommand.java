package dev.deskproof.cli.job;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.run.CheckOptions;
import dev.deskproof.cli.screen.Columns;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.CheckView;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.cli.view.TicketView;
import dev.deskproof.core.Job;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof board}. */
@Command
public final class BoardCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "RUN", arity = "0..1")
    private String typed = Shell.LAST;

    @Mixin
    private Listing listing = new Listing();

    public BoardCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Job job = new Target(shell.run(typed), List.of()).job();
        Board board = job.board();
        if (listing.isJson()) {
            JsonView.print(
                    Json.of(board.tickets().stream().map(Ticket::toJson).toList()),
                    shell.desk().json(),
                    shell.out());
            return Exit.OK;
        }
        int width = shell.out().width();
        shell.out()
                .print(Line.of(Tone.STRONG, "Job " + job.id())
                        .plus(
                                Tone.DIM,
                                " · " + Amounts.cost(job.spent()) + " · run "
                                        + job.lead().id()));
        shell.out()
                .print(Columns.of(
                        board.tickets().stream()
                                .flatMap(ticket -> rows(job, ticket, width))
                                .toList(),
                        width));
        return Exit.OK;
    }

    @Command
    int add(
            @Parameters(
                            paramLabel = "[RUN] TITLE",
                            arity = "1..2",
                            hideParamSyntax = true,
                            descriptionKey = "board.title")
                    List<String> words,
            @Mixin BriefOptions brief,
            @Mixin CheckOptions checks,
            @Mixin Attending attending)
            throws IOException, InterruptedException {
        var target = new Target(shell.run(words.size() > 1 ? words.getFirst() : Shell.LAST), List.of());
        Brief wanted = brief.applyTo(UsageException.reading(() -> Brief.of(words.getLast())));
        return attending.change(shell, target.run(), () -> target.job().add(wanted, checks.list()));
    }

    @Command
    int edit(
            @Parameters(
                            paramLabel = "[RUN] TICKET",
                            arity = "1..2",
                            hideParamSyntax = true,
                            descriptionKey = "ticket.needed")
                    List<String> words,
            @Option(names = "--title", paramLabel = "TEXT") @Nullable String title,
            @Mixin BriefOptions brief,
            @Mixin Attending attending)
            throws IOException, InterruptedException {
        Target target = Target.of(shell, words);
        int number = Tickets.named(target);
        return attending.change(
                shell,
                target.run(),
                () -> target.job()
                        .edit(
                                number,
                                old -> brief.applyTo(
                                        title == null ? old : UsageException.reading(() -> old.titled(title)))));
    }

    /** A ticket, with why it is blocked and how its checks last ended. */
    private static Stream<List<Line>> rows(Job job, Ticket ticket, int width) {
        var below = new ArrayList<Line>();
        ticket.block()
                .ifPresent(block -> below.addAll(
                        Line.of(Tone.WARNING, block.problem().cause()).wrappedTo(width - 20)));
        List<HandOver> handOvers = ticket.criteria().isEmpty()
                ? List.of()
                : job.handOvers(ticket.id().number());
        for (int i = 0; i < ticket.criteria().size(); i++) {
            Criterion criterion = ticket.criteria().get(i);
            Line mark = handOvers.reversed().stream()
                    .findFirst()
                    .flatMap(last -> last.resultOf(criterion.check(), CheckResult.Occasion.WITH_ORIGINALS)
                            .or(() -> last.resultOf(criterion.check(), CheckResult.Occasion.HAND_OVER)))
                    .map(result -> CheckView.mark(result.status()))
                    .orElse(Line.of(Tone.DIM, "· "));
            below.add(mark.plus(
                    Tone.DIM,
                    "check " + (i + 1) + ": " + criterion.check().title()
                            + (criterion.byUser() ? "" : " (the bot's)")));
        }
        return Stream.concat(
                Stream.of(List.of(
                        Line.of(Tone.ACCENT, "#" + ticket.id().number()),
                        TicketView.state(ticket),
                        TicketView.brief(ticket.brief()))),
                below.stream().map(line -> List.of(Line.EMPTY, Line.EMPTY, line)));
    }
}
