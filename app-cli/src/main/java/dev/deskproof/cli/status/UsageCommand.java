package dev.deskproof.cli.status;

import dev.deskproof.cli.screen.Columns;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.core.Budgets;
import dev.deskproof.core.account.Account;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Measure;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof usage}. */
@Command
public final class UsageCommand implements Callable<Integer> {
    private static final int DAYS_SHOWN = 14;

    private final Shell shell;

    @Parameters(paramLabel = "RUN", arity = "0..1")
    private @Nullable String typed;

    @Option(names = "--json", descriptionKey = "object.json")
    private boolean json;

    public UsageCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Budgets budgets = shell.desk().budgets();
        boolean overall = typed == null;
        List<Account> accounts =
                typed == null ? budgets.days() : budgets.around(shell.run(typed).id());
        Spend total = overall
                ? accounts.stream().map(Account::spent).reduce(Spend.NONE, Spend::plus)
                : accounts.getFirst().spent();
        if (json) {
            JsonView.print(
                    total.toJson()
                            .with(
                                    overall ? "days" : "accounts",
                                    accounts.stream().map(UsageCommand::json).toList()),
                    shell.desk().json(),
                    shell.out());
        } else if (accounts.isEmpty()) {
            shell.err().print(Line.of(Tone.DIM, "No model has been called yet."));
        } else {
            print(accounts, total, overall);
        }
        return Exit.OK;
    }

    private void print(List<Account> accounts, Spend total, boolean overall) {
        var rows = new ArrayList<List<Line>>();
        rows.add(Stream.of("", "calls", "input", "cached", "output", "time", "cost")
                .map(name -> Line.of(Tone.DIM, name))
                .toList());
        accounts.stream().limit(DAYS_SHOWN).forEach(account -> rows.add(row(Line.of(name(account)), account.spent())));
        if (overall && accounts.size() > 1) {
            rows.add(row(Line.of(Tone.STRONG, "in all"), total));
        }
        shell.out().print(Columns.of(rows, shell.out().width()));
        accounts.stream()
                .filter(account -> !overall && !account.limit().isNone())
                .forEach(account -> shell.out()
                        .print(Line.of(
                                Tone.DIM, "The " + Labels.of(account.id().kind()) + "'s budget: " + account.limit())));
        if (total.estimated() > 0) {
            shell.out()
                    .print(Line.of(
                            Tone.DIM,
                            "The server gave no count for " + Texts.count(total.estimated(), "call")
                                    + ", so those tokens are estimated."));
        }
        if (total.unpriced() > 0) {
            shell.out()
                    .print(Line.of(
                            Tone.DIM,
                            "To see costs: " + shell.spell("config set price INPUT/OUTPUT")
                                    + " (USD a million tokens)"));
        }
    }

    private static String name(Account account) {
        Account.Id id = account.id();
        return id.kind() == Budget.Scope.DAY ? id.name() : Labels.of(id.kind()) + " " + id.name();
    }

    private static List<Line> row(Line name, Spend spent) {
        Usage usage = spent.usage();
        String cost = spent.unpriced() == 0
                ? Measure.COST.format(spent.micros())
                : spent.micros() == 0 ? "unknown" : "over " + Measure.COST.format(spent.micros());
        return List.of(
                name,
                Line.of(String.valueOf(spent.calls())),
                Line.of(Amounts.count(usage.input())),
                Line.of(Amounts.count(usage.cacheRead())),
                Line.of(Amounts.count(usage.output())),
                Line.of(Amounts.duration(Duration.ofMillis(spent.millis()))),
                Line.of(cost));
    }

    private static Json json(Account account) {
        return account.spent()
                .toJson()
                .with(Labels.of(account.id().kind()), account.id().name())
                .with("budget", account.limit().toJson());
    }
}
