package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A failure as its cause and its remedy, never as a stack trace. */
public final class ProblemView {
    private ProblemView() {}

    public static List<Line> of(Problem problem) {
        var lines = new ArrayList<>(Line.each(Line.EMPTY, Tone.BAD, problem.cause()));
        lines.addAll(Line.each(Line.EMPTY, Tone.PLAIN, problem.remedy()));
        return lines;
    }

    public static List<Line> of(Exception failure) {
        return of(
                switch (failure) {
                    case ProblemException expected -> expected.problem();
                    case IOException _, UncheckedIOException _ ->
                        new Problem("A file could not be used: " + failure + ".", "Check its path and permissions.");
                    default ->
                        new Problem(
                                "Deskproof itself failed: " + failure + ".",
                                "Nothing stored is lost. Please report this.");
                });
    }
}
