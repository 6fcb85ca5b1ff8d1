package dev.deskproof.core.json;

import java.util.List;

/** Everything that Deskproof does with JSON text. Implementations are thread-safe. */
public interface JsonCodec {
    /**
     * Reads exactly one value.
     *
     * @throws JsonException if the text is anything else
     */
    Json parse(String text);

    /** Compact text. Equal values give equal text, which keeps providers' prompt caches warm. */
    String write(Json value);

    /** A self-contained JSON Schema for a record. Components are required unless {@code Optional} or nullable. */
    Json.Obj schemaOf(Class<?> type);

    /** Where and why a value breaks a schema; empty if it fits. Never loads a schema from elsewhere. */
    List<String> violations(Json schema, Json value);

    /**
     * Builds a record from a value.
     *
     * @throws JsonException if the value does not fit or the record's constructor refuses it
     */
    <T> T bind(Json value, Class<T> type);

    /** The reverse of {@link #bind}. */
    Json unbind(Object value);
}
