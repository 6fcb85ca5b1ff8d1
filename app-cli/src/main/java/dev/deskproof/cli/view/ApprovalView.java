package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.text.Labels;
import java.util.ArrayList;
import java.util.List;

/** What the user is asked, exactly and in full, and how they can reply. */
public final class ApprovalView {
    private static final Line BAR = Line.of(Tone.WARNING, "┃ ");

    private ApprovalView() {}

    public static List<Line> card(Approval approval) {
        Action action = approval.action();
        var lines = new ArrayList<Line>();
        lines.add(BAR.plus(
                switch (approval.kind()) {
                    case PERMISSION ->
                        Line.of(Tone.STRONG, "Allow " + (isHost(action) ? "this host" : approval.tool()) + "?")
                                .plus(Tone.DIM, "  risk: " + Labels.of(action.risk()) + reach(action));
                    case QUESTION -> Line.of(Tone.STRONG, "A question");
                    case UNKNOWN_OUTCOME ->
                        Line.of(Tone.STRONG, approval.tool() + " was cut off, and may or may not have happened");
                }));
        lines.addAll(Line.each(BAR, Tone.PLAIN, Controls.reveal(action.target())));
        lines.addAll(Line.each(BAR, Tone.DIM, action.why()));
        lines.addAll(DiffView.of(action.diff(), BAR, Integer.MAX_VALUE));
        for (int i = 0; i < approval.options().size(); i++) {
            lines.add(BAR.plus(Tone.ACCENT, (i + 1) + ". ")
                    .plus(approval.options().get(i)));
        }
        if (approval.accepts(Decision.always())) {
            action.rememberable()
                    .forEach(grant ->
                            lines.add(BAR.plus(Tone.DIM, "always would allow: " + Controls.reveal(grant.toString()))));
        }
        return lines;
    }

    private static boolean isHost(Action action) {
        return action.needs().equals(List.of(new Grant(Grant.Kind.HOST, action.target())));
    }

    private static String reach(Action action) {
        return switch (action.reach()) {
            case NONE -> "";
            case WORKSPACE -> ", stays in the workspace";
            case OUTSIDE -> ", reaches outside the workspace";
        };
    }

    /** The commands that decide it. */
    public static List<String> commands(Approval approval) {
        return switch (approval.kind()) {
            case PERMISSION ->
                List.of(
                        "approve " + approval.id() + (approval.accepts(Decision.always()) ? " [--always]" : ""),
                        "deny " + approval.id() + " [REASON]");
            case QUESTION -> List.of("answer " + approval.id() + " TEXT", "answer " + approval.id() + " --skip");
            case UNKNOWN_OUTCOME ->
                List.of("resume " + approval.run() + " --retry", "resume " + approval.run() + " --skip");
        };
    }

    /** Such as "approved once by ada"; "pending" if nobody has decided. */
    public static String resolution(Approval approval) {
        Approval.Resolution resolution = approval.resolution();
        if (resolution == null) {
            return "pending";
        }
        String by = " by " + resolution.by();
        return switch (resolution.decision()) {
            case Decision.Once _ -> "approved once" + by;
            case Decision.Always _ -> "approved always" + by;
            case Decision.Edit _ -> "approved with edits" + by;
            case Decision.Retry _ -> "retried" + by;
            case Decision.Answer(var text) -> "answered" + by + ": " + text;
            case Decision.Deny(var reason) ->
                (approval.kind() == Approval.Kind.PERMISSION ? "denied" : "skipped")
                        + by
                        + (reason.isBlank() ? "" : ": " + reason);
        };
    }
}
