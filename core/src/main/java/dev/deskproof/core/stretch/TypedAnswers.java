package dev.deskproof.core.stretch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.run.ResultType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers that are meant for a program. */
public final class TypedAnswers {
    private static final Pattern FENCED = Pattern.compile("\\s*```\\w*\\R(.*)```\\s*", Pattern.DOTALL);

    private final JsonCodec json;
    private final Map<String, Class<?>> records = new ConcurrentHashMap<>();

    public TypedAnswers(JsonCodec json) {
        this.json = json;
    }

    public ResultType typeFor(Class<?> record) {
        records.put(record.getName(), record);
        return new ResultType(record.getName(), json.schemaOf(record));
    }

    /**
     * Builds a record from an answer, which models like to put in a code fence.
     *
     * @throws JsonException if it does not fit
     */
    public <T> T read(String answer, Class<T> record) {
        return json.bind(parse(answer), record);
    }

    /** What keeps an answer from fitting; empty if it fits. */
    public String faults(String answer, ResultType type) {
        try {
            Json value = parse(answer);
            List<String> violations = json.violations(type.schema(), value);
            if (violations.isEmpty()) {
                recordNamed(type.className()).ifPresent(record -> json.bind(value, record));
            }
            return violations.stream().limit(10).collect(joining("; "));
        } catch (JsonException e) {
            return String.valueOf(e.getMessage());
        }
    }

    /** After a restart the record is known only by name, and only to a program that has it. */
    private Optional<Class<?>> recordNamed(String name) {
        try {
            return Optional.of(
                    records.containsKey(name)
                            ? requireNonNull(records.get(name))
                            : Class.forName(name, false, Thread.currentThread().getContextClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    /**
     * An answer as JSON.
     *
     * @throws JsonException if it is none
     */
    public Json parse(String answer) {
        Matcher fenced = FENCED.matcher(answer);
        return json.parse(fenced.matches() ? fenced.group(1) : answer);
    }
}
