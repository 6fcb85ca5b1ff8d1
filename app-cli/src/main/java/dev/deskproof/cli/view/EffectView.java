package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.permission.Action;
import java.util.ArrayList;
import java.util.List;

/** A tool call, and the end of what came of it. */
final class EffectView {
    private static final Line INDENT = Line.of("  ");
    private static final int RESULT_LINES = 3;
    private static final int DIFF_LINES = 16;

    private EffectView() {}

    /** The program's own errands are left out: a check, an undo and a wait each have their own lines. */
    static List<Line> of(Effect effect, String result, boolean whole) {
        if (effect.errand()) {
            return List.of();
        }
        Action action = effect.action();
        boolean headed = effect.state() != Effect.State.STARTED
                && !effect.authority().isEmpty()
                && effect.state() != Effect.State.UNKNOWN;
        var lines = new ArrayList<Line>();
        if (!headed) {
            lines.add(Line.of(Tone.ACCENT, "● ")
                    .plus(Tone.STRONG, effect.tool())
                    .plus(" " + (action == null ? effect.arguments().get("path").text() : action.target())));
        }
        switch (effect.state()) {
            case PROPOSED, STARTED -> {}
            case SUCCEEDED -> {
                if (action != null && !action.diff().isEmpty()) {
                    lines.addAll(DiffView.of(action.diff(), INDENT, whole ? Integer.MAX_VALUE : DIFF_LINES));
                } else if (whole || action == null || action.reach() != Action.Reach.NONE) {
                    lines.addAll(ending(result, Tone.DIM, whole));
                }
            }
            case FAILED -> lines.addAll(ending(result, Tone.BAD, whole));
            case REFUSED -> lines.add(INDENT.plus(Tone.WARNING, "refused"));
            case UNKNOWN -> lines.add(INDENT.plus(Tone.WARNING, "cut off: its outcome is unknown"));
        }
        return lines;
    }

    /** The end of a result, where commands say how they fared. */
    private static List<Line> ending(String result, Tone lastTone, boolean whole) {
        List<String> all = result.lines()
                .filter(line -> whole || !Controls.strip(line).isBlank())
                .toList();
        int from = whole || all.size() <= RESULT_LINES + 1 ? 0 : all.size() - RESULT_LINES;
        var lines = new ArrayList<Line>();
        if (from > 0) {
            lines.add(INDENT.plus(Tone.DIM, "… " + from + " more lines"));
        }
        for (int i = from; i < all.size(); i++) {
            lines.add(INDENT.plus(i == all.size() - 1 ? lastTone : Tone.DIM, all.get(i)));
        }
        return lines;
    }
}
