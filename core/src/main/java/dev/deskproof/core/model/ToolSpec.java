package dev.deskproof.core.model;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import java.util.regex.Pattern;

/**
 * A tool as a model sees it.
 *
 * @param schema a JSON Schema with an object at its root
 */
public record ToolSpec(String name, String description, Json.Obj schema) {
    private static final Pattern PORTABLE_NAME = Pattern.compile("[a-zA-Z_][a-zA-Z0-9_-]{0,63}");

    public ToolSpec {
        if (!PORTABLE_NAME.matcher(name).matches()) {
            throw new ProblemException(
                    "\"" + name + "\" cannot be a tool's name.",
                    "Use up to 64 letters, digits, _ and -, starting with a letter.");
        }
    }

    /** Reads {@code NAME.tool.json}, with {@code description} and {@code schema}, from the owner's package. */
    public static ToolSpec load(Class<?> owner, String name, JsonCodec json) {
        Json spec = json.parse(Texts.of(owner, name + ".tool.json"));
        return new ToolSpec(name, spec.get("description").text(), (Json.Obj) spec.get("schema"));
    }
}
