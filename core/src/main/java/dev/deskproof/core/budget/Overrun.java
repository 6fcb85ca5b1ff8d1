package dev.deskproof.core.budget;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Labels;

/** The limit that has no room for a run's next call. */
public record Overrun(Budget.Scope scope, Measure measure, long limit) {
    public Json.Obj toJson() {
        return Json.object("scope", Labels.of(scope), "measure", Labels.of(measure), "limit", limit);
    }

    public static Overrun from(Json json) {
        return new Overrun(
                Labels.parse(Budget.Scope.class, json.get("scope").text()),
                Labels.parse(Measure.class, json.get("measure").text()),
                json.get("limit").longOr(0));
    }
}
