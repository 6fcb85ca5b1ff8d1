package dev.deskproof.cli.markdown;

import dev.deskproof.cli.screen.Columns;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableHead;
import org.commonmark.node.Node;

/** Lays a table out in columns, wrapping the widest cells if it must. */
final class Tables {
    private static final int GAP = 2;
    private static final int NARROWEST_COLUMN = 6;

    private static final Pattern INNER_PIPE = Pattern.compile("(?<=[^\\\\])\\|(?=.)");

    private Tables() {}

    static List<Line> layOut(String source, TableBlock table, int room) {
        var rows = new ArrayList<List<Line>>();
        for (Node section : Inlines.childrenOf(table)) {
            Tone tone = section instanceof TableHead ? Tone.STRONG : Tone.PLAIN;
            Inlines.childrenOf(section)
                    .forEach(row -> rows.add(Inlines.childrenOf(row).stream()
                            .map(cell -> Line.join(Inlines.of(source, cell, tone)))
                            .toList()));
        }
        String written = Inlines.sourceOf(source, table);
        // The parser drops a row's surplus cells, which is what a pipe inside code makes.
        if (written.lines()
                .anyMatch(row -> INNER_PIPE.matcher(row.strip()).results().count()
                        >= rows.getFirst().size())) {
            return Line.each(Line.EMPTY, Tone.PLAIN, written);
        }
        int[] widths = fitted(Columns.widths(rows), room);
        rows.add(
                1,
                Arrays.stream(widths)
                        .mapToObj(width -> Line.of(Tone.DIM, "━".repeat(width)))
                        .toList());
        return Columns.of(rows.stream().flatMap(row -> wrapped(row, widths)).toList(), Integer.MAX_VALUE);
    }

    private static int[] fitted(int[] wanted, int room) {
        for (int most = room; ; most--) {
            int limit = most;
            int[] widths =
                    Arrays.stream(wanted).map(width -> Math.min(width, limit)).toArray();
            if (Arrays.stream(widths).sum() + GAP * (widths.length - 1) <= room || limit <= NARROWEST_COLUMN) {
                return widths;
            }
        }
    }

    private static Stream<List<Line>> wrapped(List<Line> row, int[] widths) {
        List<List<Line>> cells = IntStream.range(0, row.size())
                .mapToObj(i -> row.get(i).wrappedTo(widths[i]))
                .toList();
        return IntStream.range(0, cells.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(line -> cells.stream()
                        .map(cell -> line < cell.size() ? cell.get(line) : Line.EMPTY)
                        .toList());
    }
}
