package dev.deskproof.cli.history;

import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.view.Amounts;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.core.journal.JournalEntry;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.text.Labels;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One entry of the history, flattened for a table or a spreadsheet. */
record HistoryRow(Instant at, String run, String what, String risk, String outcome, String allowedBy, String target) {
    static final String CSV_HEADER = "time,run,what,risk,outcome,allowed_by,target";

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

    static HistoryRow of(JournalEntry entry) {
        Instant at = entry.at();
        String run = Objects.toString(entry.run(), "");
        return switch (entry.event()) {
            case RunEvent.EffectChanged(var effect, var result) ->
                new HistoryRow(
                        at,
                        run,
                        effect.tool(),
                        riskOf(effect.action()),
                        Labels.of(effect.state()),
                        effect.authority(),
                        effect.target());
            case RunEvent.ApprovalDecided(var approval) ->
                new HistoryRow(
                        at,
                        run,
                        approval.tool(),
                        riskOf(approval.action()),
                        "decided",
                        ApprovalView.resolution(approval),
                        approval.action().target());
            case RunEvent.HoldPlaced(var hold) ->
                new HistoryRow(at, run, Labels.of(hold.kind()), "", "placed", "", JsonView.scope(hold));
            case RunEvent.HoldLifted(var hold) ->
                new HistoryRow(at, run, Labels.of(hold.kind()), "", "lifted", "", JsonView.scope(hold));
            case RunEvent.RuleAdded(var rule) ->
                new HistoryRow(
                        at, run, "rule", "", "added", rule.by(), rule.grant().toString());
            case RunEvent.RuleRemoved(var rule) ->
                new HistoryRow(at, run, "rule", "", "removed", "", rule.grant().toString());
            default -> throw new IllegalArgumentException("Not part of the history: " + entry);
        };
    }

    private static String riskOf(@Nullable Action action) {
        return action == null ? "" : Labels.of(action.risk());
    }

    /** What was done comes early, since a narrow screen cuts the row short. */
    List<Line> cells(int width) {
        return List.of(
                Line.of(Tone.DIM, Amounts.moment(at)),
                Line.of(outcome),
                Line.of(Tone.STRONG, what).plus(" " + Controls.reveal(target)).cutTo(Math.clamp(width - 85, 34, 80)),
                Line.of(risk),
                Line.of(Tone.ACCENT, run),
                Line.of(Tone.DIM, allowedBy));
    }

    /** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
    String csv() {
        return Stream.of(at.toString(), run, what, risk, outcome, allowedBy, target)
                .map(Controls::reveal)
                .map(cell -> FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell)
                .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                .collect(joining(","));
    }
}
