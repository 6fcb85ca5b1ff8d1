package dev.deskproof.cli.approval;

import dev.deskproof.cli.screen.Columns;
import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.Choices;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.approval.Rule;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.text.Labels;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code deskproof rules}. */
@Command
public final class RulesCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    private Listing listing = new Listing();

    public RulesCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        return listing.print(
                shell, shell.desk().rules().list(), JsonView::of, RulesCommand::row, "There are no rules.");
    }

    @Command
    void add(
            @Parameters(paramLabel = "KIND", completionCandidates = Choices.Kinds.class) Grant.Kind kind,
            @Parameters(paramLabel = "VALUE") String value) {
        Rule rule = shell.desk().rules().add(shell.folder(), new Grant(kind, value), shell.user());
        shell.out().print(Columns.of(List.of(row(rule)), shell.out().width()));
    }

    @Command
    void remove(@Parameters(paramLabel = "N") long number) {
        shell.err()
                .print(Line.of("Removed: "
                        + shell.desk().rules().remove(new Rule.Id(number)).grant()));
    }

    private static List<Line> row(Rule rule) {
        return List.of(
                Line.of(Tone.ACCENT, rule.id().toString()),
                Line.of(Labels.of(rule.grant().kind())),
                Line.of(Controls.reveal(rule.grant().value())),
                Line.of(Tone.DIM, "in " + rule.workspace()));
    }
}
