package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Review;
import java.util.ArrayList;
import java.util.List;

/** Checks and reviews, with how they ended. */
public final class CheckView {
    private static final Line INDENT = Line.of("  ");
    private static final int OUTPUT_LINES = 8;

    private CheckView() {}

    /** One line for the check and, unless it passed, the end of its output. */
    public static List<Line> of(CheckResult result, boolean whole) {

        var lines = new ArrayList<Line>();
        lines.add(mark(result.status())
                .plus(Tone.STRONG, "check ")
                .plus(result.check().title())
                .plus(
                        Tone.DIM,
                        " · " + ended(result)
                                + (result.took().toSeconds() > 0 ? " · " + Amounts.duration(result.took()) : "")));
        if (whole || !result.passed()) {
            lines.addAll(output(result.output(), whole ? Integer.MAX_VALUE : OUTPUT_LINES));
        }
        return lines;
    }

    public static List<Line> of(Review review) {
        boolean met = review.unmet().isEmpty();
        var lines = new ArrayList<Line>();
        lines.add(mark(met)
                .plus(Tone.STRONG, "review ")
                .plus("by " + review.reviewer())
                .plus(Tone.DIM, review.independent() ? " · " + review.model() : " · the maker's own model"));
        for (Review.Point point : review.points()) {
            Line evidence = point.met()
                    ? Line.of(Tone.DIM, point.source() + ": “" + point.quote().strip() + "”")
                    : Line.of(point.note());
            lines.add(INDENT.plus(mark(point.met())).plus(point.item() + " ").plus(evidence));
        }
        return lines;
    }

    /** The last lines of what a check printed, indented. */
    public static List<Line> output(String text, int most) {
        List<String> all =
                Controls.strip(text).lines().filter(line -> !line.isBlank()).toList();
        int from = all.size() - 1 <= most ? 0 : all.size() - most;
        var lines = new ArrayList<Line>();
        if (from > 0) {
            lines.add(INDENT.plus(Tone.DIM, "… " + from + " more lines"));
        }
        all.subList(from, all.size()).forEach(line -> lines.add(INDENT.plus(line)));
        return lines;
    }

    public static Line mark(CheckResult.Status status) {
        return status == CheckResult.Status.ERROR
                ? Line.of(Tone.WARNING, "! ")
                : mark(status == CheckResult.Status.PASSED);
    }

    public static Line mark(boolean good) {
        return good ? Line.of(Tone.GOOD, "✓ ") : Line.of(Tone.BAD, "✗ ");
    }

    public static String ended(CheckResult result) {
        return ended(result.status())
                + switch (result.occasion()) {
                    case BEFORE_WORK -> " before the work";
                    case WITH_ORIGINALS -> " with the original tests";
                    case HAND_OVER, AGAIN -> "";
                };
    }

    public static String ended(CheckResult.Status status) {
        return status == CheckResult.Status.ERROR ? "could not run" : Labels.of(status);
    }
}
