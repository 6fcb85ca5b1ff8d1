package dev.deskproof.core.ticket;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Labels;
import java.time.Duration;

/**
 * One running of a check.
 *
 * @param output what it printed or found, with secrets masked and the middle of a long text left out
 */
public record CheckResult(Check check, Occasion occasion, Status status, String output, Duration took) {
    /** When and on what it ran. */
    public enum Occasion {
        BEFORE_WORK,
        HAND_OVER,
        /** On the hand-over, with the pinned files as they were before the work. */
        WITH_ORIGINALS,
        /** To verify a receipt. */
        AGAIN
    }

    /** How it ended. */
    public enum Status {
        PASSED,
        FAILED,
        /** It could not run, which says nothing about the work. */
        ERROR
    }

    public boolean passed() {
        return status == Status.PASSED;
    }

    public Json.Obj toJson() {
        return Json.object(
                "check",
                check.toJson(),
                "title",
                check.title(),
                "occasion",
                Labels.of(occasion),
                "status",
                Labels.of(status),
                "output",
                output,
                "millis",
                took.toMillis());
    }

    public static CheckResult from(Json json) {
        return new CheckResult(
                Check.from(json.get("check")),
                Labels.parse(Occasion.class, json.get("occasion").text()),
                Labels.parse(Status.class, json.get("status").text()),
                json.get("output").text(),
                Duration.ofMillis(json.get("millis").longOr(0)));
    }
}
