package dev.deskproof.cli.markdown;

import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** The text inside a block. A link shows where it leads, and no character of a name, sum or path is taken for markup. */
final class Inlines {
    private static final Pattern WINDOWS_PATH = Pattern.compile("\\\\[A-Za-z]");
    private static final Pattern WORD_BEFORE = Pattern.compile("[\\w/.]$");
    private static final Pattern WORD_AFTER = Pattern.compile("^[./]?\\w");

    private final List<Line> lines = new ArrayList<>();
    private final List<Line> parts = new ArrayList<>();

    private final String source;

    private Inlines(String source) {
        this.source = source;
    }

    /** A node as it was written. */
    static String sourceOf(String source, Node node) {
        return node.getSourceSpans().stream()
                .map(span -> source.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()))
                .collect(joining("\n"));
    }

    static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    /** A line for each that the author wrote. */
    static List<Line> of(String source, Node block, Tone tone) {
        var inlines = new Inlines(source);
        inlines.addChildren(block, tone);
        inlines.endLine();
        return inlines.lines;
    }

    static List<Line> wrapped(String source, Node block, Tone tone, int width) {
        return of(source, block, tone).stream()
                .flatMap(line -> line.wrappedTo(width).stream())
                .toList();
    }

    private void addChildren(Node parent, Tone tone) {
        for (Node node : childrenOf(parent)) {
            switch (node) {
                case Text text -> {
                    String written = sourceOf(source, text);
                    parts.add(Line.of(tone, WINDOWS_PATH.matcher(written).find() ? written : text.getLiteral()));
                }
                case Delimited marked
                when !isEmphasis(node, marked) -> {
                    parts.add(Line.of(tone, marked.getOpeningDelimiter()));
                    addChildren(node, tone);
                    parts.add(Line.of(tone, marked.getClosingDelimiter()));
                }
                case HtmlInline html -> parts.add(Line.of(tone, html.getLiteral()));
                case Code code -> parts.add(Line.of(Tone.ACCENT, code.getLiteral()));
                case Emphasis _ -> addChildren(node, Tone.SLANTED);
                case StrongEmphasis _ -> addChildren(node, Tone.STRONG);
                case SoftLineBreak _, HardLineBreak _ -> endLine();
                case Link link -> addLink(node, link.getDestination(), tone);
                case Image image -> addLink(node, image.getDestination(), tone);
                default -> addChildren(node, tone);
            }
        }
    }

    /** Not in {@code 2*3*4}, {@code *.txt src/*.md} or {@code __init__}, where the marks are part of the text. */
    private static boolean isEmphasis(Node node, Delimited marked) {
        return !marked.getOpeningDelimiter().equals("__")
                && !(node.getPrevious() instanceof Text before
                        && WORD_BEFORE.matcher(before.getLiteral()).find())
                && !(node.getNext() instanceof Text after
                        && WORD_AFTER.matcher(after.getLiteral()).find());
    }

    private void addLink(Node link, String destination, Tone tone) {
        addChildren(link, tone);
        if (!(link.getFirstChild() instanceof Text label && label.getLiteral().equals(destination))) {
            parts.add(Line.of(Tone.DIM, " (" + destination + ")"));
        }
    }

    private void endLine() {
        lines.add(Line.join(parts));
        parts.clear();
    }
}
