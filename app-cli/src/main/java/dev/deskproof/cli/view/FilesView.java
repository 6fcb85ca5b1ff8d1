package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.core.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** Changed files, briefly. */
public final class FilesView {
    private FilesView() {}

    public static Line of(FileChange change) {
        Line mark = switch (change.kind()) {
            case ADDED -> Line.of(Tone.GOOD, "+ ");
            case CHANGED -> Line.of(Tone.WARNING, "~ ");
            case DELETED -> Line.of(Tone.BAD, "- ");
        };
        return mark.plus(Controls.reveal(change.path()));
    }

    /** The first few, and how many more there are. */
    public static List<Line> first(List<FileChange> changes, int most) {
        int shown = changes.size() - 1 <= most ? changes.size() : most;
        var lines =
                new ArrayList<>(changes.stream().limit(shown).map(FilesView::of).toList());
        if (shown < changes.size()) {
            lines.add(Line.of(Tone.DIM, "… " + (changes.size() - shown) + " more files"));
        }
        return lines;
    }

    /** Empty if it is only the repository's own folder, which is so nearly everywhere. */
    public static String notCovered(List<Omission> omissions) {
        return omissions.stream().allMatch(omission -> omission.reason() == Omission.Reason.REPOSITORY)
                ? ""
                : Texts.first(omissions, 6);
    }
}
