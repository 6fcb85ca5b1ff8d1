package dev.deskproof.core.ticket;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Tally;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Labels;
import org.jspecify.annotations.Nullable;

/**
 * A check on a ticket.
 *
 * @param byUser whether the user wrote or confirmed it, so that it can approve; a bot's can only block
 * @param before how it ended before the work began; {@code null} if it was not run then
 * @param tally the tests that it ran and skipped then
 */
public record Criterion(Check check, boolean byUser, CheckResult.@Nullable Status before, Tally tally) {
    public static Criterion ofUser(Check check) {
        return new Criterion(check, true, null, Tally.NONE);
    }

    public static Criterion ofBot(Check check) {
        return new Criterion(check, false, null, Tally.NONE);
    }

    /** Whether it passed already, so that passing again shows only that nothing broke. */
    public boolean isNoRegression() {
        return before == CheckResult.Status.PASSED;
    }

    public Json.Obj toJson() {
        return Json.object(
                "check",
                check.toJson(),
                "by",
                byUser ? Brief.USER : Brief.BOT,
                "before",
                before == null ? null : Labels.of(before),
                "tally",
                tally.equals(Tally.NONE) ? null : tally.toJson());
    }

    public static Criterion from(Json json) {
        return new Criterion(
                Check.from(json.get("check")),
                json.get("by").text().equals(Brief.USER),
                json.get("before").orNull(status -> Labels.parse(CheckResult.Status.class, status.text())),
                Tally.from(json.get("tally")));
    }
}
