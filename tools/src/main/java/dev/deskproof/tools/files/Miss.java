package dev.deskproof.tools.files;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.secret.Masker;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells the model why its passage is not in a file, and what is there instead. */
final class Miss {
    private static final Pattern LINE_NUMBER = Pattern.compile("(?m)^ *\\d+[\t:|→]");
    private static final int MOST_LINES = 200_000;
    private static final int LINES_COMPARED = 30;
    private static final int LINES_SHOWN = 20;
    private static final int LONGEST_SHOWN = 240;
    private static final int SHORTEST_TELLING = 12;
    private static final double LEAST_LIKENESS = 0.5;

    private Miss() {}

    static Problem explain(String file, String old, String replacement) {
        List<String> lines = linesOf(file);
        List<String> wanted = linesOf(old.replaceFirst("^\n+", "").stripTrailing());
        String remedy = nearest(lines, wanted)
                .map(start -> quote(lines, wanted, start))
                .orElse("Nothing in the file is like it: read the file again.");
        return new Problem("old_string is not in the file." + reason(file, old, replacement), remedy);
    }

    private static String reason(String file, String old, String replacement) {
        if (old.contains(Masker.MASK)) {
            return " \"" + Masker.MASK + "\" only stands in for a secret that you were not shown, so match the text"
                    + " before or after it.";
        }
        if (old.contains("\uFFFD")) {
            return " \uFFFD stands in for bytes that are not UTF-8, so match the text before or after it.";
        }
        String unnumbered = LINE_NUMBER.matcher(old).replaceAll("");
        if (!unnumbered.isBlank() && file.contains(unnumbered)) {
            return " It has line numbers, which are not part of the file.";
        }
        int applied = replacement.strip().length() < SHORTEST_TELLING ? -1 : file.indexOf(replacement);
        if (applied >= 0 && !old.contains(replacement)) {
            long line = file.chars().limit(applied).filter(c -> c == '\n').count() + 1;
            return " new_string is at line " + line + ", so the edit may already have been made.";
        }
        return !old.isBlank() && withoutSpace(file).contains(withoutSpace(old))
                ? " Only whitespace differs: indentation, tabs, trailing spaces or line breaks."
                : "";
    }

    private static String withoutSpace(String text) {
        return text.replaceAll("[\\s\\h]+", "");
    }

    private static List<String> linesOf(String text) {
        return Pattern.compile("\n").splitAsStream(text).limit(MOST_LINES).toList();
    }

    /** The index of the line at which the file is most like the passage. Longer lines say more, so they weigh more. */
    private static Optional<Integer> nearest(List<String> lines, List<String> wanted) {
        List<Likeness> sought =
                wanted.stream().limit(LINES_COMPARED).map(Likeness::of).toList();
        double[] scores = new double[lines.size()];
        for (int line = 0; line < lines.size(); line++) {
            Likeness found = Likeness.of(lines.get(line));
            for (int i = 0; i < sought.size() && i <= line; i++) {
                scores[line - i] += sought.get(i).weight() * sought.get(i).to(found);
            }
        }
        double enough =
                LEAST_LIKENESS * sought.stream().mapToInt(Likeness::weight).sum();
        return IntStream.range(0, scores.length)
                .filter(line -> scores[line] > enough)
                .boxed()
                .max(Comparator.comparingDouble(line -> scores[line]));
    }

    private static String quote(List<String> lines, List<String> wanted, int start) {
        int end = Math.min(lines.size(), start + wanted.size());
        int differing = IntStream.range(start, end)
                .filter(line -> !agrees(lines.get(line), wanted, line - start))
                .findFirst()
                .orElse(start);
        int first = Math.max(start, Math.min(differing - LINES_SHOWN / 2, end - LINES_SHOWN));
        return IntStream.range(first, Math.min(end, first + LINES_SHOWN))
                .mapToObj(line -> (line + 1) + "\t" + shortened(lines.get(line)))
                .collect(joining(
                        "\n",
                        "Copy from the nearest passage, which first differs at line " + (differing + 1) + ":\n",
                        ""));
    }

    /** A passage may begin and end in the middle of a line. */
    private static boolean agrees(String line, List<String> wanted, int index) {
        String part = wanted.get(index);
        return line.equals(part)
                || (index == 0 && line.endsWith(part))
                || (index == wanted.size() - 1 && line.startsWith(part));
    }

    /** Cuts between words, so that no half of a secret slips past the masking of results. */
    private static String shortened(String line) {
        return line.length() <= LONGEST_SHOWN
                ? line
                : line.substring(0, line.lastIndexOf(' ', LONGEST_SHOWN) + 1) + "…";
    }
}
