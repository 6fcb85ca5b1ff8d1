package dev.deskproof.cli.screen;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedCharSequence;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;

/** One immutable line of styled text. Nothing that is put into it can control the terminal. */
public final class Line {
    public static final Line EMPTY = new Line(AttributedString.EMPTY);

    private static final String TAB = "    ";

    private final AttributedString text;

    private Line(AttributedString text) {
        this.text = text;
    }

    public static Line of(String text) {
        return of(Tone.PLAIN, text);
    }

    /** Line breaks in the text become spaces. */
    public static Line of(Tone tone, String text) {
        return new Line(
                new AttributedString(Controls.strip(text).replace('\n', ' ').replace("\t", TAB), tone.style));
    }

    /** A line for each line of the text, after a prefix. */
    public static List<Line> each(Line prefix, Tone tone, String text) {
        return text.lines().map(line -> prefix.plus(tone, line)).toList();
    }

    public static Line join(List<Line> parts) {
        return new Line(AttributedString.join(
                AttributedString.EMPTY, parts.stream().map(part -> part.text).toList()));
    }

    public Line plus(String more) {
        return plus(Tone.PLAIN, more);
    }

    public Line plus(Tone tone, String more) {
        return plus(of(tone, more));
    }

    public Line plus(Line more) {
        return new Line(new AttributedStringBuilder(text.length() + more.text.length())
                .append(text)
                .append(more.text)
                .toAttributedString());
    }

    /** In terminal columns. */
    public int width() {
        return text.columnLength();
    }

    public Line paddedTo(int columns) {
        return plus(" ".repeat(Math.max(0, columns - width())));
    }

    public Line cutTo(int columns) {
        return text.length() <= columns / 2 || width() <= columns
                ? this
                : new Line(text.columnSubSequence(0, Math.max(0, columns - 1))).plus(Tone.DIM, "…");
    }

    /** Breaks at spaces where it can, and anywhere else where it must. */
    public List<Line> wrappedTo(int columns) {
        var lines = new ArrayList<Line>();
        int most = Math.max(columns, 2);
        int from = 0;
        do {
            AttributedString rest = text.subSequence(from, (int) Math.min(text.length(), from + 8L * most));
            int length = Math.max(rest.columnSubSequence(0, most).length(), Math.min(1, rest.length()));
            int space = from + length < text.length() ? rest.toString().lastIndexOf(' ', length) : -1;
            lines.add(new Line(rest.subSequence(0, space > 0 ? space : length)));
            from += space > 0 ? space + 1 : length;
        } while (from < text.length());
        return lines;
    }

    /** Wrapped, with one margin before the first line and another, as wide, before the others. */
    public List<Line> after(Line first, Line others, int columns) {
        var lines = new ArrayList<Line>();
        for (Line part : wrappedTo(columns - Math.max(first.width(), others.width()))) {
            lines.add((lines.isEmpty() ? first : others).plus(part));
        }
        return lines;
    }

    public String render(boolean colour) {
        return colour ? text.toAnsi(16, AttributedCharSequence.ForceMode.None) : text.toString();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
