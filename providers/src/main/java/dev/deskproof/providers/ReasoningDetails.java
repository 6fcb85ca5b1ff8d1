package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** OpenRouter's {@code reasoning_details}, with the fragments of each text or summary joined up for replay. */
final class ReasoningDetails {
    private final ReplyDraft draft;
    private final JsonCodec json;
    private final List<Detail> details = new ArrayList<>();

    /** The field is the one that streams; it is empty for details that come whole. */
    private record Detail(String field, Map<String, Json> fields, StringBuilder text) {}

    ReasoningDetails(ReplyDraft draft, JsonCodec json) {
        this.draft = draft;
        this.json = json;
    }

    /** Takes an array of fragments and returns their readable text. */
    String add(Json fragments) {
        var readable = new StringBuilder();
        for (Json fragment : fragments.items()) {
            Detail detail = detailFor(fragment);
            fragment.fields().forEach((name, value) -> {
                if (name.equals(detail.field())) {
                    detail.text().append(draft.counted(value.text()));
                    readable.append(value.text());
                } else if (isUnset(detail.fields().get(name))
                        && !value.equals(detail.fields().put(name, value))) {
                    draft.counted(name + json.write(value));
                }
            });
        }
        return readable.toString();
    }

    private static boolean isUnset(@Nullable Json value) {
        return value == null || value.isNull() || (value instanceof Json.Str(var text) && text.isEmpty());
    }

    private Detail detailFor(Json fragment) {
        String field = switch (fragment.get("type").text()) {
            case "reasoning.text" -> "text";
            case "reasoning.summary" -> "summary";
            default -> "";
        };
        if (field.isEmpty() || details.isEmpty() || !continues(details.getLast(), field, fragment)) {
            draft.countPart();
            details.add(new Detail(field, new LinkedHashMap<>(), new StringBuilder()));
        }
        return details.getLast();
    }

    private static boolean continues(Detail detail, String field, Json fragment) {
        Json index = detail.fields().getOrDefault("index", Json.Null.INSTANCE);
        return detail.field().equals(field) && index.equals(fragment.get("index"));
    }

    List<Json> merged() {
        var merged = new ArrayList<Json>();
        for (Detail detail : details) {
            var whole = new Json.Obj(detail.fields());
            merged.add(
                    detail.field().isEmpty()
                            ? whole
                            : whole.with(detail.field(), detail.text().toString()));
        }
        return merged;
    }
}
