package dev.deskproof.core.toolbox;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Repairs the slips that models make in arguments, where only one reading is possible. */
final class Arguments {
    /** Other products' names for the built-in tools' arguments, as {@link #plain} spells them. */
    private static final Map<String, Set<String>> ALIASES = Map.of(
            "path",
            Set.of("filepath", "file", "filename"),
            "command",
            Set.of("cmd"),
            "content",
            Set.of("contents", "text", "filetext"),
            "old_string",
            Set.of("oldstr", "oldtext"),
            "new_string",
            Set.of("newstr", "newtext"),
            "background",
            Set.of("runinbackground"),
            "glob",
            Set.of("include"));

    private static final Set<String> PLAIN_KEYWORDS =
            Set.of("type", "description", "properties", "required", "items", "enum", "additionalProperties");

    /** What models add to explain themselves, which changes nothing. */
    private static final Set<String> REMARKS = Set.of("description", "explanation", "justification", "reason");

    private Arguments() {}

    /** Arguments that the tool would ignore. A call that relies on one, such as a folder to run in, must not run. */
    static List<String> strangers(Json.Obj arguments, Json schema) {
        Set<String> known = schema.get("properties").fields().keySet();
        if (known.isEmpty()
                || known.containsAll(arguments.fields().keySet())
                || !schema.get("additionalProperties").isNull()) {
            return List.of();
        }
        return arguments.fields().keySet().stream()
                .filter(name -> !known.contains(name)
                        && !REMARKS.contains(name)
                        && !arguments.get(name).isNull())
                .toList();
    }

    /** Empty text is an empty object; what is not JSON stays a string. */
    static Json parse(String text, JsonCodec json) {
        try {
            return text.isBlank() ? Json.object() : json.parse(text);
        } catch (JsonException e) {
            return new Json.Str(text);
        }
    }

    static Json repair(Json value, Json schema, JsonCodec json) {
        String type = schema.get("type").text();
        Json typed = value instanceof Json.Str(var text) && !text.isBlank() && !type.isEmpty() && !type.equals("string")
                ? unquote(text, type, json)
                : value;
        return switch (typed) {
            case Json.Obj object -> repairFields(object, schema, json);
            case Json.Arr(var items) ->
                new Json.Arr(items.stream()
                        .map(item -> repair(item, schema.get("items"), json))
                        .toList());
            case Json.Str(var text)
            when !schema.get("enum").items().contains(typed) ->
                schema.get("enum").items().stream()
                        .filter(choice -> choice.text().equalsIgnoreCase(text))
                        .findFirst()
                        .orElse(typed);
            default -> typed;
        };
    }

    /** Reads {@code "5"} as 5 and {@code "[1]"} as a list, if that gives the type that is wanted. */
    private static Json unquote(String text, String type, JsonCodec json) {
        Json parsed = parse(type.equals("boolean") ? text.toLowerCase(Locale.ROOT) : text, json);
        return hasType(parsed, type) ? parsed : new Json.Str(text);
    }

    private static Json repairFields(Json.Obj object, Json schema, JsonCodec json) {
        Map<String, Json> properties = schema.get("properties").fields();
        var fields = new LinkedHashMap<String, Json>();
        object.fields().forEach((given, value) -> {
            String name = properties.containsKey(given)
                    ? given
                    : properties.keySet().stream()
                            .filter(wanted ->
                                    means(given, wanted) && object.get(wanted).isNull() && !fields.containsKey(wanted))
                            .findFirst()
                            .orElse(given);
            boolean omitted = value.isNull()
                    && !schema.get("properties").get(name).get("type").text().isEmpty()
                    && !schema.get("required").items().contains(new Json.Str(name));
            if (!omitted) {
                fields.put(name, repair(value, schema.get("properties").get(name), json));
            }
        });
        return new Json.Obj(fields);
    }

    private static boolean means(String given, String wanted) {
        return plain(given).equals(plain(wanted))
                || ALIASES.getOrDefault(wanted, Set.of()).contains(plain(given));
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }

    /**
     * True only if the value certainly fits. It spares most runs the start-up time of the real validator, which decides
     * every other case.
     */
    static boolean plainlyFit(Json value, Json schema) {
        Json choices = schema.get("enum");
        Map<String, Json> properties = schema.get("properties").fields();
        boolean fits = PLAIN_KEYWORDS.containsAll(schema.fields().keySet())
                && hasType(value, schema.get("type").text())
                && (choices.isNull() || choices.items().contains(value));
        for (Json name : schema.get("required").items()) {
            fits &= value.fields().containsKey(name.text());
        }
        for (Json item : value.items()) {
            fits &= plainlyFit(item, schema.get("items"));
        }
        for (var field : value.fields().entrySet()) {
            Json property = properties.get(field.getKey());
            fits &= property == null
                    ? schema.get("additionalProperties").isNull()
                    : plainlyFit(field.getValue(), property);
        }
        return fits;
    }

    private static boolean hasType(Json value, String type) {
        return switch (value) {
            case Json.Obj object -> type.equals("object");
            case Json.Arr array -> type.equals("array");
            case Json.Str string -> type.equals("string");
            case Json.Bool bool -> type.equals("boolean");
            case Json.Num(var number) -> type.equals("number") || (type.equals("integer") && number.scale() == 0);
            case Json.Null nothing -> false;
        };
    }
}
