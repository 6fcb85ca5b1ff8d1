package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A unified diff in colour. */
public final class DiffView {
    private static final Pattern HEADER =
            Pattern.compile("diff --git |index |(new|deleted) file mode |--- |\\+\\+\\+ ");

    private DiffView() {}

    public static List<Line> of(String diff, Line margin, int most) {
        List<String> lines =
                diff.lines().dropWhile(line -> HEADER.matcher(line).lookingAt()).toList();
        var shown = new ArrayList<Line>();
        lines.stream().limit(most).forEach(line -> shown.add(margin.plus(toneOf(line), Controls.reveal(line))));
        if (lines.size() > most) {
            shown.add(margin.plus(Tone.DIM, "… " + (lines.size() - most) + " more lines"));
        }
        return shown;
    }

    private static Tone toneOf(String line) {
        return line.startsWith("+") ? Tone.GOOD : line.startsWith("-") ? Tone.BAD : Tone.DIM;
    }
}
