package dev.deskproof.cli.markdown;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A text laid out as lines. */
public final class Markdown {
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();
    private static final int WIDEST = 110;
    private static final int NARROWEST = 20;
    private static final int DEEPEST = 20;

    private final List<Line> lines = new ArrayList<>();
    private final String source;
    private final int width;
    private int settled;

    /** What stands before a block's first line and before its others. */
    private record Margin(Line first, Line rest, int depth) {
        Margin inside(Line ownFirst, Line ownRest) {
            return new Margin(first.plus(ownFirst), rest.plus(ownRest), depth + 1);
        }

        Margin continued() {
            return new Margin(rest, rest, depth);
        }
    }

    public Markdown(String text, int width) {
        this.width = Math.min(width, WIDEST);
        this.source = Controls.strip(text);
        blocks(PARSER.parse(source), new Margin(Line.EMPTY, Line.EMPTY, 0), true);
    }

    public List<Line> lines() {
        return lines;
    }

    /** How many of the lines would stay as they are if more lines of text were added. */
    int settled() {
        return settled;
    }

    private void blocks(Node parent, Margin margin, boolean spaced) {
        for (Node block : Inlines.childrenOf(parent)) {
            boolean first = block.getPrevious() == null;
            if (spaced && !first) {
                lines.add(margin.rest());
            }
            block(block, first ? margin : margin.continued());
        }
    }

    private void block(Node block, Margin margin) {
        settled = lines.size();
        int room = Math.max(NARROWEST, width - margin.rest().width());
        switch (block) {
            case Node deep when margin.depth() > DEEPEST -> add(List.of(Line.of(Tone.DIM, "…")), margin);
            case Paragraph paragraph -> add(Inlines.wrapped(source, paragraph, Tone.PLAIN, room), margin);
            case Heading heading -> add(Inlines.wrapped(source, heading, Tone.HEADING, room), margin);
            case FencedCodeBlock code -> code(code.getLiteral(), margin);
            case IndentedCodeBlock code -> code(code.getLiteral(), margin);
            case HtmlBlock html -> add(Line.each(Line.EMPTY, Tone.PLAIN, html.getLiteral()), margin);
            case ThematicBreak rule -> add(List.of(Line.of(Tone.DIM, "━".repeat(room))), margin);
            case TableBlock table -> add(Tables.layOut(source, table, room), margin);
            case BlockQuote quote ->
                blocks(quote, margin.inside(Line.of(Tone.DIM, "┃ "), Line.of(Tone.DIM, "┃ ")), true);
            case ListBlock list -> items(list, margin);
            default -> {}
        }
    }

    private void items(ListBlock list, Margin margin) {
        int number = list instanceof OrderedList ordered ? requireNonNullElse(ordered.getMarkerStartNumber(), 1) : 0;
        for (Node item : Inlines.childrenOf(list)) {
            String marker = list instanceof OrderedList ? number++ + ". " : "• ";
            Margin outer = item.getPrevious() == null ? margin : margin.continued();
            blocks(item, outer.inside(Line.of(Tone.DIM, marker), Line.of(" ".repeat(marker.length()))), false);
        }
    }

    /** Code is not wrapped, so that it can be copied. */
    private void code(String literal, Margin margin) {
        add(Line.each(Line.of("  "), Tone.ACCENT, literal), margin);
        settled = lines.size();
    }

    private void add(List<Line> block, Margin margin) {
        for (int i = 0; i < block.size(); i++) {
            lines.add((i == 0 ? margin.first() : margin.rest()).plus(block.get(i)));
        }
    }
}
