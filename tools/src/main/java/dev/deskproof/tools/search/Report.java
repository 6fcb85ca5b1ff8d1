package dev.deskproof.tools.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** What a search found, as far as it fits one result, and an account of what it left out. */
final class Report {
    private static final Duration LONGEST = Duration.ofSeconds(30);
    private static final int ROOM_FOR_NOTES = 1000;
    private static final int MOST_COUNTED = 10_000;
    private static final int LONGEST_EXAMPLE = 100;

    private record Omission(String example, int count) {}

    private final long deadline = System.nanoTime() + LONGEST.toNanos();
    private final StringBuilder text = new StringBuilder();
    private final Map<String, Omission> omissions = new LinkedHashMap<>();

    private int room;
    private int found;
    private int unshown;
    private boolean sawIgnored;
    private String stopped = "";

    Report(int bytes) {
        room = Math.max(bytes - ROOM_FOR_NOTES, bytes / 2);
    }

    void match(String row) {
        found++;
        if (!add(row) && ++unshown == MOST_COUNTED) {
            stop("there are too many matches");
        }
    }

    /** Adds a row if it fits. Once one has not, no later one does, so there are no gaps. */
    boolean add(String row) {
        if (room >= 0) {
            room -= row.getBytes(UTF_8).length + 1;
        }
        if (room >= 0) {
            text.append(row).append('\n');
        }
        return room >= 0;
    }

    void ignored() {
        sawIgnored = true;
    }

    void leftOut(String why, String path) {
        String example = path.substring(Math.max(0, path.length() - LONGEST_EXAMPLE));
        omissions.merge(
                why, new Omission(example, 1), (first, next) -> new Omission(first.example(), first.count() + 1));
    }

    void stop(String why) {
        stopped = why;
    }

    /** Whether the search should go no further. */
    boolean isOver() throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (System.nanoTime() - deadline > 0) {
            stop("it took " + LONGEST.toSeconds() + " seconds");
        }
        return !stopped.isEmpty();
    }

    String text() {
        var notes = new StringJoiner("\n");
        if (found == 0) {
            notes.add(
                    sawIgnored
                            ? "No matches. What git ignores was skipped: set include_ignored to search it."
                            : "No matches.");
        }
        if (unshown > 0) {
            notes.add(
                    "[" + unshown + (stopped.isEmpty() ? "" : " or") + " more not shown. Narrow the pattern or path.]");
        }
        if (!stopped.isEmpty() && unshown < MOST_COUNTED) {
            notes.add("[The search stopped early because " + stopped + ". Narrow or simplify it.]");
        }
        omissions.forEach((why, omission) -> notes.add("[Not searched, " + why + ": " + omission.example()
                + (omission.count() > 1 ? " and " + (omission.count() - 1) + " more]" : "]")));
        return (text + notes.toString()).stripTrailing();
    }
}
