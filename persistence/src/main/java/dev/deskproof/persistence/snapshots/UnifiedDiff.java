package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.core.text.Labels;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.util.QuotedString;
import org.jspecify.annotations.Nullable;

/** A change in the form that {@code git apply} takes, or one line that says why it cannot be shown. */
final class UnifiedDiff {
    private static final int LARGEST = 2_000_000;
    private static final int SNIFFED = 8000;
    private static final String NO_FILE = "/dev/null";

    private final Blobs blobs;

    UnifiedDiff(Blobs blobs) {
        this.blobs = blobs;
    }

    String of(FileChange change) throws IOException {
        FileVersion before = change.before();
        FileVersion after = change.after();
        String name = quoted(change.path());
        String what = Labels.of(change.kind());
        if (sizeOf(before) > LARGEST || sizeOf(after) > LARGEST) {
            return "Large file " + name + " " + what + "\n";
        }
        if (!blobs.hold(before) || !blobs.hold(after)) {
            return "File " + name + " " + what + "; its content is not kept\n";
        }
        byte[] old = bytesOf(before);
        byte[] now = bytesOf(after);
        if (!Arrays.equals(old, now) && (isBinary(old) || isBinary(now))) {
            return "Binary file " + name + " " + what + "\n";
        }
        if (before != null && after != null && before.isLink() != after.isLink()) {
            return patch(change.path(), before, old, null, new byte[0])
                    + patch(change.path(), null, new byte[0], after, now);
        }
        return patch(change.path(), before, old, after, now);
    }

    private static String patch(
            String path, @Nullable FileVersion before, byte[] old, @Nullable FileVersion after, byte[] now)
            throws IOException {
        String from = quoted("a/" + path);
        String to = quoted("b/" + path);
        String header = "diff --git " + from + " " + to + "\n" + modes(before, after);
        if (Arrays.equals(old, now)) {
            return header;
        }
        String end = path.contains(" ") ? "\t\n" : "\n";
        return header
                + "--- " + (before == null ? NO_FILE + "\n" : from + end)
                + "+++ " + (after == null ? NO_FILE + "\n" : to + end)
                + hunks(new RawText(old), new RawText(now));
    }

    private static String modes(@Nullable FileVersion before, @Nullable FileVersion after) {
        if (before == null) {
            return after == null ? "" : "new file mode " + modeOf(after);
        }
        if (after == null) {
            return "deleted file mode " + modeOf(before);
        }
        return before.mode() == after.mode() ? "" : "old mode " + modeOf(before) + "new mode " + modeOf(after);
    }

    private static String modeOf(FileVersion version) {
        return Integer.toOctalString(version.isLink() ? Stat.LINK : version.mode()) + "\n";
    }

    private static String hunks(RawText old, RawText now) throws IOException {
        var algorithm = new HistogramDiff();
        // The usual fallback takes quadratic time on lines that repeat.
        algorithm.setFallbackAlgorithm(null);
        var text = new ByteArrayOutputStream();
        try (var formatter = new DiffFormatter(text)) {
            formatter.format(algorithm.diff(RawTextComparator.DEFAULT, old, now), old, now);
        }
        return text.toString(UTF_8);
    }

    private static String quoted(String path) {
        return QuotedString.GIT_PATH_MINIMAL.quote(path);
    }

    private static boolean isBinary(byte[] bytes) {
        return IntStream.range(0, Math.min(SNIFFED, bytes.length)).anyMatch(i -> bytes[i] == 0);
    }

    private static long sizeOf(@Nullable FileVersion version) {
        return version == null ? 0 : version.size();
    }

    private byte[] bytesOf(@Nullable FileVersion version) throws IOException {
        if (version == null) {
            return new byte[0];
        }
        try (InputStream content = blobs.open(version)) {
            return content.readAllBytes();
        }
    }
}
