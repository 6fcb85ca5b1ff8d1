package dev.deskproof.cli.screen;

import java.util.List;
import java.util.stream.IntStream;

/** Lines up rows of cells. */
public final class Columns {
    private static final int GAP = 2;

    private Columns() {}

    /** One line for each row, cut at the width. */
    public static List<Line> of(List<List<Line>> rows, int width) {
        int[] widths = widths(rows);
        return rows.stream()
                .map(row -> Line.join(IntStream.range(0, row.size())
                                .mapToObj(i -> i == row.size() - 1
                                        ? row.get(i)
                                        : row.get(i).paddedTo(widths[i] + GAP))
                                .toList())
                        .cutTo(width))
                .toList();
    }

    /** The widest cell of each column. */
    public static int[] widths(List<List<Line>> rows) {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<Line> row : rows) {
            for (int i = 0; i < row.size(); i++) {
                widths[i] = Math.max(widths[i], row.get(i).width());
            }
        }
        return widths;
    }
}
