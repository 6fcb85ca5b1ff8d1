package dev.deskproof.core.receipt;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Texts;
import java.util.List;

/** The evidence about a job or a ticket, counted, so that a verdict never looks better than what lies under it. */
record Tally(Json part) {
    /** A check has passed only if it also did with the original tests. */
    static String statusOf(Json check) {
        List<String> statuses = (check.get("with_originals").isNull()
                        ? List.of("result")
                        : List.of("result", "with_originals"))
                .stream().map(run -> check.get(run).get("status").text()).toList();
        return statuses.contains("failed")
                ? "failed"
                : statuses.stream().allMatch("passed"::equals) ? "passed" : "unrun";
    }

    Json.Obj toJson() {
        List<Json> deciding = checks().stream()
                .filter(check -> check.get("by").text().equals("user"))
                .toList();
        return Json.object(
                "tone", tone(),
                "checks", checks().size(),
                "passed", count("passed"),
                "failed", words(count("failed"), "check"),
                "unrun", words(count("unrun"), "check"),
                "unmet", words(unmet(), "point"),
                "only_no_regression",
                        !deciding.isEmpty()
                                && deciding.stream()
                                        .allMatch(check ->
                                                check.get("no_regression").isTrue()));
    }

    /** Empty for none, which a template leaves out. */
    static String words(long count, String noun) {
        return count == 0 ? "" : Texts.count(count, noun);
    }

    private String tone() {
        boolean clean = count("passed") == checks().size() && unmet() == 0;
        return switch (part.get("verdict").text()) {
            case "verified" -> clean && !checks().isEmpty() ? "good" : "warn";
            case "accepted" -> clean ? "fair" : "warn";
            case "rejected" -> "bad";
            default -> "open";
        };
    }

    private List<Json> checks() {
        return part.get("checks").items();
    }

    private long count(String status) {
        return checks().stream().filter(check -> statusOf(check).equals(status)).count();
    }

    private long unmet() {
        return part.get("review").get("points").items().stream()
                .filter(point -> !point.get("met").isTrue())
                .count();
    }
}
