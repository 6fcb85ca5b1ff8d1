package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The longest reply to ask for. A model's own is learnt from complaints, since neither protocol says it beforehand. */
final class OutputLimit {
    /** A number that stands alone, unlike the date in a model's name, and is large enough to be a limit. */
    private static final Pattern FIGURE = Pattern.compile("(?<![\\w.-])[1-9]\\d{3,8}(?![\\w-])");

    private static final int USUAL = 32_000;

    private OutputLimit() {}

    static int usual(int window) {
        return Math.clamp(window / 4, 1, USUAL);
    }

    /** The options with their limit, whatever its name, no higher than this. */
    static Json.Obj atMost(Json.Obj options, int tokens) {
        var fields = new LinkedHashMap<>(options.fields());
        fields.replaceAll(
                (name, value) -> name.endsWith("_tokens") ? Json.of(Math.min(value.longOr(tokens), tokens)) : value);
        return new Json.Obj(fields);
    }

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
