package dev.deskproof.tools.files;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Unified diffs for the user to look at, bounded in length and in the time that they take. */
final class Diffs {
    private static final int CONTEXT = 3;
    private static final int MOST_COMPARED = 1 << 20;
    private static final int MOST_DIFFERENCES = 1000;
    private static final int LONGEST = 64_000;
    private static final String CUT = "\\ The change goes on, but is too long to show\n";
    private static final Pattern HUNK = Pattern.compile("@@ -(\\d+),(\\d+) \\+(\\d+),(\\d+) @@");

    private Diffs() {}

    static String unified(String name, Content before, Content after) {
        if (before.equals(after)) {
            return "";
        }
        int shared = before.sharedStart(after);
        int start = shared;
        for (int i = 0; i <= CONTEXT; i++) {
            start = before.raw().lastIndexOf('\n', start - 1);
        }
        start++;
        int end = before.size() - before.sharedEnd(after, shared);
        for (int i = 0; i <= CONTEXT && end < before.size(); i++) {
            int lineFeed = before.raw().indexOf('\n', end);
            end = lineFeed < 0 ? before.size() : lineFeed + 1;
        }
        int endAfter = end + after.size() - before.size();
        boolean whole = Math.max(end, endAfter) - start <= MOST_COMPARED;
        List<String> old = lines(before, start, end);
        Patch<String> patch = compare(old, lines(after, start, endAfter), whole);
        String label = name.replace("\n", "\\n");
        return print(
                UnifiedDiffUtils.generateUnifiedDiff(label, label, old, patch, CONTEXT), before.lineAt(start), whole);
    }

    /** Each line keeps its ending, so that a change of endings shows. */
    private static List<String> lines(Content content, int start, int end) {
        String text = new Content(content.raw().substring(start, Math.min(end, start + MOST_COMPARED))).text();
        var lines = new ArrayList<String>();
        for (int from = 0; from < text.length(); ) {
            int lineFeed = text.indexOf('\n', from);
            int to = lineFeed < 0 ? text.length() : lineFeed + 1;
            lines.add(text.substring(from, to));
            from = to;
        }
        return lines;
    }

    private static Patch<String> compare(List<String> before, List<String> after, boolean whole) {
        var patch = new Patch<String>();
        try {
            var deltas = DiffUtils.diff(before, after, new GivingUp()).getDeltas();
            // Where the texts were cut, their ends differ for that reason alone.
            deltas.subList(0, whole || deltas.size() < 2 ? deltas.size() : deltas.size() - 1)
                    .forEach(patch::addDelta);
        } catch (CancellationException e) {
            patch.addDelta(new ChangeDelta<>(new Chunk<>(0, before), new Chunk<>(0, after)));
        }
        return patch;
    }

    private static String print(List<String> diff, int firstLine, boolean whole) {
        var text = new StringBuilder();
        for (int i = 0; i < diff.size() && text.length() <= LONGEST; i++) {
            String line = diff.get(i);
            Matcher hunk = HUNK.matcher(line);
            if (i < 2) {
                text.append(line).append('\n');
            } else if (hunk.matches()) {
                text.append("@@ -" + range(hunk, 1, firstLine) + " +" + range(hunk, 3, firstLine) + " @@\n");
            } else {
                text.append(line).append(line.endsWith("\n") ? "" : "\n\\ No newline at end of file\n");
            }
        }
        if (text.length() > LONGEST) {
            return text.substring(0, text.lastIndexOf("\n", LONGEST) + 1) + CUT;
        }
        return whole ? text.toString() : text + CUT;
    }

    private static String range(Matcher hunk, int group, int firstLine) {
        int length = Integer.parseInt(hunk.group(group + 1));
        return (length == 0 ? 0 : Integer.parseInt(hunk.group(group)) + firstLine - 1) + "," + length;
    }

    /** The search takes time in proportion to the differences, so it ends when there are many. */
    private static final class GivingUp implements DiffAlgorithmListener {
        @Override
        public void diffStart() {}

        @Override
        public void diffStep(int differences, int most) {
            if (differences > MOST_DIFFERENCES) {
                throw new CancellationException();
            }
        }

        @Override
        public void diffEnd() {}
    }
}
