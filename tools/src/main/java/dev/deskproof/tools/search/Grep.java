package dev.deskproof.tools.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.json.Json;
import dev.deskproof.tools.files.Binary;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Lists the lines that match a pattern, under the path of each file. */
final class Grep implements Search {
    private static final int LARGEST_MB = 16;
    private static final int LONGEST_SHOWN = 400;
    private static final int LONGEST_WORD = 200;
    private static final int MOST_COSTLY_FILES = 20;

    private final LinePattern pattern;
    private final Glob glob;
    private final int context;
    private final boolean filesOnly;

    private int costlyFiles;

    Grep(Json arguments) {
        pattern = new LinePattern(
                arguments.get("pattern").text(),
                arguments.get("literal").isTrue(),
                arguments.get("ignore_case").isTrue());
        glob = new Glob(arguments.get("glob").text());
        context = Math.clamp(arguments.get("context").longOr(0), 0, 100);
        filesOnly = arguments.get("files_only").isTrue();
    }

    @Override
    public boolean wants(String path) {
        return glob.matches(path);
    }

    @Override
    public void visit(Walk.Entry file, Report report) throws IOException, InterruptedException {
        if (file.attributes().isSymbolicLink()) {
            report.leftOut("links", file.label());
            return;
        }
        try {
            scan(file, textOf(file, report), report);
        } catch (MeteredText.TooCostlyException e) {
            report.leftOut("the pattern backtracks too much", file.label());
            if (++costlyFiles == MOST_COSTLY_FILES) {
                report.stop("the pattern is too costly");
            }
        }
    }

    private static String textOf(Walk.Entry file, Report report) throws IOException {
        try (InputStream content = file.folder().read(file.name())) {
            long size = file.attributes().size();
            byte[] head = content.readNBytes((int) Math.min(size, Binary.HEAD));
            if (Binary.begins(head)) {
                report.leftOut("binary", file.label());
                return "";
            }
            if (size > LARGEST_MB << 20) {
                report.leftOut("over " + LARGEST_MB + " MB (use grep in bash)", file.label());
                return "";
            }
            byte[] bytes = size > head.length ? Arrays.copyOf(head, (int) size) : head;
            int length = head.length + content.readNBytes(bytes, head.length, bytes.length - head.length);
            String text = new String(bytes, 0, length, UTF_8);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        }
    }

    private void scan(Walk.Entry file, String text, Report report) throws InterruptedException {
        var line = new Cursor(text);
        IntUnaryOperator clues = pattern.clues().in(text);
        int shown = 0;
        int owed = 0;
        while (owed > 0 ? line.next() : line.nextHolding(clues)) {
            if (pattern.hasWorkedLong() && report.isOver()) {
                return;
            }
            int match = pattern.find(text, line.start(), line.end());
            if (match >= 0 && filesOnly) {
                report.match(file.label());
                return;
            } else if (match >= 0) {
                Cursor before = line.back(Math.min(context, line.number() - shown - 1));
                if (shown == 0) {
                    report.add(file.label());
                } else if (context > 0 && before.number() > shown + 1) {
                    report.add("--");
                }
                for (; before.number() < line.number(); before.next()) {
                    report.add(row(text, before, '-', before.start()));
                }
                report.match(row(text, line, ':', match));
                shown = line.number();
                owed = context;
                if (report.isOver()) {
                    return;
                }
            } else if (owed > 0) {
                report.add(row(text, line, '-', line.start()));
                shown = line.number();
                owed--;
            }
        }
    }

    /** A long line is shown around the match, and cut between words so that no half of a secret escapes masking. */
    private static String row(String text, Cursor line, char mark, int focus) {
        int from = Math.max(line.start(), Math.min(focus - LONGEST_SHOWN / 4, line.end() - LONGEST_SHOWN));
        int to = Math.min(line.end(), from + LONGEST_SHOWN);
        for (int i = 0; i < LONGEST_WORD && from > line.start() && isInWord(text.charAt(from)); i++) {
            from--;
        }
        for (int i = 0; i < LONGEST_WORD && to < line.end() && isInWord(text.charAt(to)); i++) {
            to++;
        }
        return String.valueOf(line.number())
                + mark
                + (from > line.start() ? "…" : "")
                + text.substring(from, to)
                + (to < line.end() ? "…" : "");
    }

    private static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || Character.isLowSurrogate(c) || c == '-' || c == '_';
    }
}
