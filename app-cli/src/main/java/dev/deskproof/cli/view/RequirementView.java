package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.text.Labels;
import java.util.List;

/** The ledger's entries. */
public final class RequirementView {
    private RequirementView() {}

    public static List<Line> row(Requirement entry) {
        Line status = switch (entry.status()) {
            case PROPOSED -> Line.of(Tone.WARNING, "to confirm");
            case IN_FORCE -> Line.of(Tone.GOOD, "in force");
            case REPLACED, RETIRED -> Line.of(Tone.DIM, Labels.of(entry.status()));
        };
        String scope =
                entry.scope() instanceof Requirement.OnWorkspace || entry.scope() instanceof Requirement.OnConversation
                        ? entry.scope().kind()
                        : entry.scope().label().replace(':', ' ');
        return List.of(Line.of(Tone.ACCENT, entry.id().toString()), status, Line.of(Tone.DIM, scope), quote(entry));
    }

    /** The entry on one line. */
    public static Line of(Requirement entry) {
        List<Line> row = row(entry);
        return row.get(0)
                .plus(" ")
                .plus(row.get(1))
                .plus(Tone.DIM, " for this " + entry.scope().kind() + ": ")
                .plus(row.get(3));
    }

    public static Line quote(Requirement entry) {
        return Line.of("“" + entry.quote() + "”")
                .plus(Tone.DIM, entry.replaces() == null ? "" : " in place of " + entry.replaces());
    }
}
