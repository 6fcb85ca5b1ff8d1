package dev.deskproof.cli.history;

import dev.deskproof.cli.screen.Columns;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.Choices;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.History;
import dev.deskproof.core.journal.HistoryFilter;
import dev.deskproof.core.journal.JournalEntry;
import dev.deskproof.core.permission.Risk;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deskproof history}. */
@Command
public final class HistoryCommand implements Callable<Integer> {
    private static final int USUAL_LIMIT = 50;

    private final Shell shell;

    @Option(names = "--risk", paramLabel = "RISK", completionCandidates = Choices.Risks.class)
    private @Nullable Risk risk;

    @Option(names = "--run", paramLabel = "RUN")
    private @Nullable String run;

    @Option(names = "--since", paramLabel = "DATE")
    private @Nullable String since;

    @Option(
            names = {"-n", "--limit"},
            paramLabel = "N")
    private @Nullable Integer limit;

    @Option(names = "--json")
    private boolean json;

    @Option(names = "--csv")
    private boolean csv;

    public HistoryCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        if (json && csv) {
            throw new UsageException("--json and --csv exclude each other.", "Choose one.");
        }
        var filter = new HistoryFilter(
                run == null ? null : shell.run(run).id(), risk, since == null ? null : startOf(since));
        History history = shell.desk().history();
        Stream<JournalEntry> entries = limit == null && (json || csv)
                ? history.all(filter)
                : history.recent(filter, Listing.atMost(limit, USUAL_LIMIT)).stream();
        Screen out = shell.out();
        if (json) {
            entries.forEach(entry -> JsonView.print(
                    JsonView.of(entry.event(), entry.run())
                            .with("at", entry.at().toString()),
                    shell.desk().json(),
                    out));
        } else if (csv) {
            out.printData(HistoryRow.CSV_HEADER);
            entries.forEach(entry -> out.printData(HistoryRow.of(entry).csv()));
        } else {
            List<Line> lines = Columns.of(
                    entries.map(entry -> HistoryRow.of(entry).cells(out.width()))
                            .toList(),
                    out.width());
            out.print(lines);
            shell.err()
                    .print(lines.isEmpty() ? List.of(Line.of(Tone.DIM, "Nothing in the history matches.")) : List.of());
        }
        return Exit.OK;
    }

    private static Instant startOf(String date) {
        try {
            return LocalDate.parse(
                            date.strip(),
                            DateTimeFormatter.ofPattern("uuuu-M-d").withResolverStyle(ResolverStyle.STRICT))
                    .atStartOfDay(ZoneId.systemDefault())
                    .toInstant();
        } catch (DateTimeParseException e) {
            throw new UsageException("\"" + date + "\" is not a date as year-month-day.", "Write it like 2027-01-31.");
        }
    }
}
