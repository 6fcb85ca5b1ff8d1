package dev.deskproof.cli.markdown;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** The text inside a block. A link shows where it leads. */
final class Inlines {
    private final List<Line> lines = new ArrayList<>();
    private final List<Line> parts = new ArrayList<>();

    private Inlines() {}

    static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    /** A line for each that the author wrote. */
    static List<Line> of(Node block, Tone tone) {
        var inlines = new Inlines();
        inlines.addChildren(block, tone);
        inlines.endLine();
        return inlines.lines;
    }

    static List<Line> wrapped(Node block, Tone tone, int width) {
        return of(block, tone).stream()
                .flatMap(line -> line.wrappedTo(width).stream())
                .toList();
    }

    private void addChildren(Node parent, Tone tone) {
        for (Node node : childrenOf(parent)) {
            switch (node) {
                case Text text -> parts.add(Line.of(tone, text.getLiteral()));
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
