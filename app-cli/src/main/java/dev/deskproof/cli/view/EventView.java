package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A run's events as compact lines. Replies are left to the caller, which knows whether to stream them.
 *
 * @param whole whether to show results and diffs in full
 */
public record EventView(int width, boolean whole) {
    private static final Line INDENT = Line.of("  ");
    private static final int RESULT_LINES = 3;
    private static final int DIFF_LINES = 16;
    private static final int LONGEST_LINE = 200;

    public List<Line> of(RunEvent event) {
        return switch (event) {
            case RunEvent.EffectChanged(var effect, var result) -> effect(effect, result);
            case RunEvent.PlanChanged(var plan) -> plan(plan);
            case RunEvent.ImagesWithheld(var reason) ->
                List.of(Line.of(Tone.WARNING, "The model goes on without an image that it refused. ")
                        .plus(Tone.DIM, reason));
            case RunEvent.StateChanged(var standing) -> standing(standing);
            case RunEvent.ApprovalDecided(var approval) ->
                List.of(fit(INDENT.plus(Tone.DIM, ApprovalView.resolution(approval))));
            case RunEvent.RuleAdded(var rule) ->
                List.of(fit(INDENT.plus(Tone.DIM, "rule " + rule.id() + ": " + rule.grant())));
            case RunEvent.MessageAdded(var id, Message.Notice(var text)) ->
                whole
                        ? Line.each(Line.EMPTY, Tone.DIM, text)
                        : List.of(fit(Line.of(
                                Tone.DIM,
                                "  told the bot: "
                                        + text.substring(
                                                text.indexOf(' ') + 1, Math.min(text.length(), 2 * LONGEST_LINE)))));
            case RunEvent.MessageAdded _,
                    RunEvent.ApprovalAsked _,
                    RunEvent.MessageQueued _,
                    RunEvent.MessageTakenBack _ -> List.of();
            case RunEvent.WorkBegins _,
                    RunEvent.TicketChanged _,
                    RunEvent.CheckRan _,
                    RunEvent.Reviewed _,
                    RunEvent.LedgerChanged _,
                    RunEvent.FilesChanged _,
                    RunEvent.Compacted _,
                    RunEvent.Delegated _ -> List.of();
            case RunEvent.HoldPlaced _, RunEvent.HoldLifted _, RunEvent.RuleRemoved _ -> List.of();
            case RunEvent.TextArrived _,
                    RunEvent.TextDiscarded _,
                    RunEvent.ReasoningArrived _,
                    RunEvent.OutputArrived _ -> List.of();
        };
    }

    /** The user's own words. */
    public static List<Line> said(String text) {
        return Line.each(Line.of(Tone.ACCENT, "› "), Tone.STRONG, text);
    }

    public static List<Line> plan(Plan plan) {
        return plan.items().stream()
                .map(item -> INDENT.plus(
                        switch (item.status()) {
                            case TODO -> Line.of("☐ " + item.text());
                            case DOING -> Line.of(Tone.ACCENT, "▸ " + item.text());
                            case DONE -> Line.of(Tone.DIM, "✓ " + item.text());
                            case DROPPED -> Line.of(Tone.DIM, "– " + item.text() + " (dropped)");
                        }))
                .toList();
    }

    private List<Line> effect(Effect effect, String result) {
        Action action = effect.action();
        boolean headed = effect.state() != Effect.State.STARTED
                && !effect.authority().isEmpty()
                && effect.state() != Effect.State.UNKNOWN;
        var lines = new ArrayList<Line>();
        if (!headed) {
            lines.add(fit(Line.of(Tone.ACCENT, "● ")
                    .plus(Tone.STRONG, effect.tool())
                    .plus(" " + (action == null ? effect.arguments().get("path").text() : action.target()))));
        }
        switch (effect.state()) {
            case PROPOSED, STARTED -> {}
            case SUCCEEDED -> {
                if (action != null && !action.diff().isEmpty()) {
                    DiffView.of(action.diff(), INDENT, whole ? Integer.MAX_VALUE : DIFF_LINES)
                            .forEach(line -> lines.add(fit(line)));
                } else if (whole || action == null || action.reach() != Action.Reach.NONE) {
                    lines.addAll(ending(result, Tone.DIM));
                }
            }
            case FAILED -> lines.addAll(ending(result, Tone.BAD));
            case REFUSED -> lines.add(INDENT.plus(Tone.WARNING, "refused"));
            case UNKNOWN -> lines.add(INDENT.plus(Tone.WARNING, "cut off: its outcome is unknown"));
        }
        return lines;
    }

    /** The end of a result, where commands say how they fared. */
    private List<Line> ending(String result, Tone lastTone) {
        List<String> all = result.lines()
                .filter(line -> whole || !Controls.strip(line).isBlank())
                .toList();
        int from = whole || all.size() <= RESULT_LINES + 1 ? 0 : all.size() - RESULT_LINES;
        var lines = new ArrayList<Line>();
        if (from > 0) {
            lines.add(INDENT.plus(Tone.DIM, "… " + from + " more lines"));
        }
        for (int i = from; i < all.size(); i++) {
            lines.add(fit(INDENT.plus(i == all.size() - 1 ? lastTone : Tone.DIM, all.get(i))));
        }
        return lines;
    }

    private static List<Line> standing(Standing standing) {
        Problem reason = standing.reason();
        Instant wakeAt = standing.wakeAt();
        if (reason != null && wakeAt != null) {
            String delay = Amounts.duration(Duration.between(standing.since(), wakeAt));
            return List.of(Line.of(Tone.WARNING, reason.cause()).plus(Tone.DIM, " Trying again in " + delay + "."));
        }
        return reason != null && standing.state() == RunState.QUEUED
                ? List.of(Line.of(Tone.WARNING, reason.cause()))
                : List.of();
    }

    private Line fit(Line line) {
        return whole ? line : line.cutTo(Math.min(width, LONGEST_LINE));
    }
}
