package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.model.ToolSpec;

/** Small JSON chores that the protocols share. */
final class Jsons {
    private Jsons() {}

    /** JSON's null if the text is not JSON. */
    static Json parseOrNull(String text, JsonCodec json) {
        try {
            return json.parse(text);
        } catch (JsonException e) {
            return Json.Null.INSTANCE;
        }
    }

    /** A string's content, nothing for null, and any other value as JSON text. */
    static String textOf(Json value, JsonCodec json) {
        return value instanceof Json.Str || value.isNull() ? value.text() : json.write(value);
    }

    /** A text part, which both protocols spell alike. */
    static Json.Obj textPart(String text) {
        return Json.object("type", "text", "text", text);
    }

    /** Some servers refuse a schema that does not list its properties, even if there are none. */
    static Json.Obj schemaOf(ToolSpec tool) {
        Json.Obj schema = tool.schema();
        return schema.get("properties").isNull() ? schema.with("properties", Json.object()) : schema;
    }
}
