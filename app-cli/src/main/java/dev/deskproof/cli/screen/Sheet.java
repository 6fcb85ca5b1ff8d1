package dev.deskproof.cli.screen;

import java.util.ArrayList;
import java.util.List;

/** Facts under short labels, wrapped to fit. */
public final class Sheet {
    private static final int LABEL_WIDTH = 14;

    private final List<Line> lines = new ArrayList<>();
    private final Line margin;
    private final int width;

    public Sheet(Line margin, int width) {
        this.margin = margin;
        this.width = width;
    }

    /** With no facts, the label is left out too. */
    public Sheet add(String label, List<Line> facts) {
        String next = label;
        for (Line fact : facts) {
            lines.addAll(fact.after(margin.plus(Line.of(Tone.DIM, next).paddedTo(LABEL_WIDTH)), indent(), width));
            next = "";
        }
        return this;
    }

    public Sheet add(String label, String text) {
        return add(label, Line.each(Line.EMPTY, Tone.PLAIN, text));
    }

    /** How wide a fact can be without being wrapped. */
    public int room() {
        return width - indent().width();
    }

    public List<Line> lines() {
        return List.copyOf(lines);
    }

    private Line indent() {
        return margin.plus(" ".repeat(LABEL_WIDTH));
    }
}
