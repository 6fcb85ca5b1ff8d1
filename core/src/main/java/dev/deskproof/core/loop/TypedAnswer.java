package dev.deskproof.core.loop;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An answer that is meant for a program. */
public final class TypedAnswer {
    private static final Pattern FENCED = Pattern.compile("\\s*```\\w*\\R(.*)```\\s*", Pattern.DOTALL);

    private TypedAnswer() {}

    /**
     * The JSON in an answer, which models like to put in a code fence.
     *
     * @throws JsonException if it is not JSON
     */
    public static Json parse(String answer, JsonCodec json) {
        Matcher fenced = FENCED.matcher(answer);
        return json.parse(fenced.matches() ? fenced.group(1) : answer);
    }

    /** What keeps an answer from fitting a schema; empty if it fits. */
    static String faults(String answer, Json schema, JsonCodec json) {
        try {
            return json.violations(schema, parse(answer, json)).stream()
                    .limit(10)
                    .collect(joining("; "));
        } catch (JsonException e) {
            return "it is not JSON alone";
        }
    }
}
