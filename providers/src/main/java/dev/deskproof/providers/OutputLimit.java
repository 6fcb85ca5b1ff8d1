package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import java.util.Comparator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Learns a model's largest output from a server's complaint, since neither protocol says it beforehand. */
final class OutputLimit {
    /** A number that stands alone, unlike the date in a model's name, and is large enough to be a limit. */
    private static final Pattern FIGURE = Pattern.compile("(?<![\\w.-])[1-9]\\d{3,8}(?![\\w-])");

    private OutputLimit() {}

    /** The options with the field lowered, if the complaint names it and a smaller figure. */
    static Json.Obj lowered(Json.Obj options, String field, String complaint) {
        long asked = options.get(field).longOr(0);
        if (!complaint.contains(field)) {
            return options;
        }
        return FIGURE.matcher(complaint)
                .results()
                .map(MatchResult::group)
                .map(Integer::valueOf)
                .filter(figure -> figure < asked)
                .max(Comparator.naturalOrder())
                .map(figure -> options.with(field, figure))
                .orElse(options);
    }
}
