package dev.deskproof.core.ticket;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a ticket asks for, and of whom. Immutable: each method returns a changed copy.
 *
 * @param maker {@value #USER}, or the name under which a bot works on it
 * @param reviewer likewise; {@code null} if nobody reviews it
 * @param after the numbers of the tickets that must be delivered first
 * @param sample whether the job's other tickets wait for the user's approval of this one
 */
public record Brief(
        String title,
        String details,
        String maker,
        @Nullable String reviewer,
        List<Integer> after,
        boolean sample) {
    /** The maker or reviewer that is the user. */
    public static final String USER = "user";

    /** The usual maker. */
    public static final String BOT = "bot";

    /** The usual reviewer. */
    public static final String REVIEWER = "reviewer";

    private static final int LONGEST_TITLE = 200;
    private static final int LONGEST_DETAILS = 50_000;

    public Brief {
        title = title.strip();
        maker = name(maker);
        reviewer = reviewer == null || reviewer.isBlank() ? null : name(reviewer);
        after = after.stream().distinct().toList();
        if (title.isEmpty() || title.length() > LONGEST_TITLE || details.length() > LONGEST_DETAILS) {
            throw new ProblemException(
                    "A ticket needs a title of 1 to " + LONGEST_TITLE + " characters, and details of at most "
                            + LONGEST_DETAILS + ".",
                    "Put the rest in a file.");
        }
        if (maker.equals(reviewer)) {
            throw new ProblemException(
                    "\"" + maker + "\" cannot review its own work.", "Name another reviewer, or none.");
        }
    }

    /** A ticket for the usual bot, with no reviewer. */
    public static Brief of(String title) {
        return new Brief(title, "", BOT, null, List.of(), false);
    }

    /** The brief of a whole job, titled with the beginning of its goal. */
    public static Brief forGoal(String goal) {
        String line = goal.strip().lines().findFirst().orElseThrow();
        return of(
                line.codePointCount(0, line.length()) <= 80
                        ? line
                        : line.substring(0, line.offsetByCodePoints(0, 79)) + "…");
    }

    public Brief titled(String other) {
        return new Brief(other, details, maker, reviewer, after, sample);
    }

    public Brief describedAs(String other) {
        return new Brief(title, other, maker, reviewer, after, sample);
    }

    public Brief madeBy(String other) {
        return new Brief(title, details, other, reviewer, after, sample);
    }

    public Brief reviewedBy(@Nullable String other) {
        return new Brief(title, details, maker, other, after, sample);
    }

    public Brief following(List<Integer> tickets) {
        return new Brief(title, details, maker, reviewer, tickets, sample);
    }

    public Brief asSample(boolean other) {
        return new Brief(title, details, maker, reviewer, after, other);
    }

    private static String name(String given) {
        String name = given.strip().toLowerCase(Locale.ROOT);
        if (name.isEmpty() || name.length() > 40 || name.lines().count() > 1) {
            throw new ProblemException("\"" + given + "\" cannot name a maker or a reviewer.", "Use a word or two.");
        }
        return name;
    }

    public Json.Obj toJson() {
        return Json.object(
                "title",
                title,
                "details",
                details,
                "maker",
                maker,
                "reviewer",
                reviewer,
                "after",
                after,
                "sample",
                sample);
    }

    public static Brief from(Json json) {
        return new Brief(
                json.get("title").text(),
                json.get("details").text(),
                json.get("maker").text().isBlank() ? BOT : json.get("maker").text(),
                json.get("reviewer").orNull(Json::text),
                json.get("after").each(number -> (int) number.longOr(0)),
                json.get("sample").isTrue());
    }
}
