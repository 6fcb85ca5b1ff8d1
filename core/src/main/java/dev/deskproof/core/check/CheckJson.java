package dev.deskproof.core.check;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A check's JSON. What is read may come from a model or from a stranger's receipt. */
final class CheckJson {
    private final Json json;
    private final Kind kind;

    private CheckJson(Json json, Kind kind) {
        this.json = json;
        this.kind = kind;
    }

    static Json.Obj write(Check check) {
        Json.Obj head = Json.object("kind", Labels.of(Kind.of(check)));
        return switch (check) {
            case Check.Exists(var path) -> head.with("path", path);
            case Check.Contains(var path, var text) -> head.with("path", path).with("text", text);
            case Check.Matches(var path, var regex) -> head.with("path", path).with("regex", regex);
            case Check.Command(var line) -> head.with("command", line);
            case Check.Words(var path, var count) -> ranged(head, path, count);
            case Check.Lines(var path, var count) -> ranged(head, path, count);
            case Check.FitsSchema(var path, var schema) ->
                head.with("path", path).with("schema", schema);
            case Check.Lasts(var path, var seconds) -> ranged(head, path, seconds);
            case Check.Parts(var path, var parts) -> head.with("path", path).with("parts", parts);
            case Check.ToolSucceeds(var tool, var arguments) ->
                head.with("tool", tool).with("arguments", arguments);
        };
    }

    private static Json.Obj ranged(Json.Obj head, String path, Range range) {
        return head.with("path", path).with("min", range.least()).with("max", range.most());
    }

    static Check read(Json json) {
        if (!(json.get("kind") instanceof Json.Str(var label))) {
            throw new ProblemException("A check is an object with a kind.", Wording.of(Kind.WORDS, "json"));
        }
        return new CheckJson(json, Kind.named(label)).check();
    }

    private Check check() {
        json.fields().forEach((name, value) -> {
            if (!value.isNull() && !name.equals("kind") && !kind.fields().contains(name)) {
                throw wrong("has no field \"" + name + "\"");
            }
        });
        return switch (kind) {
            case EXISTS -> Check.exists(text("path"));
            case CONTAINS -> Check.contains(text("path"), text("text"));
            case MATCHES -> Check.matches(text("path"), text("regex"));
            case COMMAND -> Check.command(text("command"));
            case WORDS -> Check.words(text("path"), range(Scale.COUNT));
            case LINES -> Check.lines(text("path"), range(Scale.COUNT));
            case SCHEMA -> Check.schema(text("path"), text("schema"));
            case DURATION -> Check.duration(text("path"), range(Scale.SECONDS));
            case PARTS -> Check.parts(text("path"), parts());
            case TOOL -> Check.tool(text("tool"), arguments());
        };
    }

    private String text(String name) {
        return text(json.get(name), name);
    }

    private String text(Json value, String name) {
        return switch (value) {
            case Json.Str(var text) -> text;
            case Json.Num(var number) -> number.toString();
            default -> throw wrong("needs text in \"" + name + "\"");
        };
    }

    private Range range(Scale scale) {
        boolean hasEnds = !json.get("min").isNull() || !json.get("max").isNull();
        if (hasEnds != json.get("range").isNull()) {
            throw wrong("needs \"min\", \"max\" or both, or else \"range\"");
        }
        return hasEnds ? new Range(end("min", scale), end("max", scale)) : scale.range(text("range"));
    }

    private @Nullable BigDecimal end(String name, Scale scale) {
        return switch (json.get(name)) {
            case Json.Null absent -> null;
            case Json.Num(var number) -> number;
            case Json.Str(var text) -> scale.number(text);
            default -> throw wrong("needs a number in \"" + name + "\"");
        };
    }

    private List<String> parts() {
        return json.get("parts") instanceof Json.Arr(var items)
                ? items.stream().map(item -> text(item, "parts")).toList()
                : PartLists.parse(text("parts"));
    }

    private Json.Obj arguments() {
        return switch (json.get("arguments")) {
            case Json.Null absent -> Json.object();
            case Json.Obj given -> given;
            default -> throw wrong("needs an object in \"arguments\"");
        };
    }

    private ProblemException wrong(String fault) {
        return new ProblemException(
                "A check of the kind " + Labels.of(kind) + " " + fault + ".", Wording.of(kind, "json"));
    }
}
