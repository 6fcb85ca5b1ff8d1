package dev.deskproof.cli.markdown;

import dev.deskproof.cli.screen.Line;
import java.util.List;

/** Markdown that is still arriving, split into lines that are final and lines that may yet change. */
public final class MarkdownStream {
    private final StringBuilder text = new StringBuilder();
    private final int width;
    private int taken;

    public MarkdownStream(int width) {
        this.width = width;
    }

    public void append(String piece) {
        text.append(piece);
    }

    /** The lines that have become final since the last call. */
    public List<Line> takeSettled() {
        var wholeLines = new Markdown(text.substring(0, text.lastIndexOf("\n") + 1), width);
        return take(wholeLines.lines(), wholeLines.settled());
    }

    /** The lines after those taken, as they look for now. */
    public List<Line> unsettled() {
        List<Line> lines = new Markdown(text.toString(), width).lines();
        return lines.subList(Math.min(taken, lines.size()), lines.size());
    }

    private List<Line> take(List<Line> lines, int upTo) {
        int from = Math.min(taken, upTo);
        taken = Math.max(taken, upTo);
        return lines.subList(from, upTo);
    }
}
