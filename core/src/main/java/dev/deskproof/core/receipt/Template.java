package dev.deskproof.core.receipt;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An HTML resource that is filled from JSON. It has no way to insert a value unescaped.
 *
 * <ul>
 *   <li>{@code {{a.b}}} is a value, and {@code {{.}}} the current one.
 *   <li>{@code {{#a}}…{{/}}} goes into an object, or into each item of an array.
 *   <li>{@code {{?a}}…{{/}}} shows if the value is there and not empty, zero or false; {@code {{?a=b}}} if it is that
 *       text; {@code {{^…}}} if not.
 *   <li>{@code {{>name}}} is another template.
 * </ul>
 */
record Template(List<BiConsumer<Json, StringBuilder>> parts) {
    private static final Pattern TOKEN = Pattern.compile("\\{\\{([#?^/>]?)([\\w.-]*)(?:=([\\w-]+))?}}|[^{]+|\\{");

    static Template named(String name) {
        return parse(TOKEN.matcher(source(name)));
    }

    /** Without indentation, which thousands of rows would repeat, and with the line breaks that a browser hashes. */
    static String source(String name) {
        return Texts.of(Template.class, name).replaceAll("\\R *", "\n");
    }

    String fill(Json values) {
        var html = new StringBuilder();
        write(values, html);
        return html.toString();
    }

    private void write(Json scope, StringBuilder html) {
        parts.forEach(part -> part.accept(scope, html));
    }

    private static Template parse(Matcher tokens) {
        var parts = new ArrayList<BiConsumer<Json, StringBuilder>>();
        while (tokens.find() && !"/".equals(tokens.group(1))) {
            parts.add(part(tokens));
        }
        return new Template(parts);
    }

    private static BiConsumer<Json, StringBuilder> part(Matcher tokens) {
        String sign = tokens.group(1);
        if (sign == null) {
            String markup = tokens.group();
            return (scope, html) -> html.append(markup);
        }
        if (sign.equals(">")) {
            return named(tokens.group(2))::write;
        }
        String[] path = tokens.group(2).split("\\.", 0);
        if (sign.isEmpty()) {
            return (scope, html) -> html.append(Html.text(shown(find(scope, path))));
        }
        String wanted = tokens.group(3);
        Template body = parse(tokens);
        return (scope, html) -> {
            Json value = find(scope, path);
            boolean holds = wanted == null ? isSet(value) : value.text().equals(wanted);
            if (sign.equals("#") && holds) {
                (value instanceof Json.Arr ? value.items() : List.of(value)).forEach(item -> body.write(item, html));
            } else if (sign.equals(holds ? "?" : "^")) {
                body.write(scope, html);
            }
        };
    }

    private static Json find(Json scope, String[] path) {
        Json value = scope;
        for (String name : path) {
            value = value.get(name);
        }
        return value;
    }

    private static boolean isSet(Json value) {
        return value.isTrue()
                || value.longOr(0) != 0
                || !value.text().isBlank()
                || !value.items().isEmpty()
                || !value.fields().isEmpty();
    }

    private static String shown(Json value) {
        return value instanceof Json.Num(var number) ? number.toString() : value.text();
    }
}
