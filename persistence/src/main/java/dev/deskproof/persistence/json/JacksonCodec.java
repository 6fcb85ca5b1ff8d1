package dev.deskproof.persistence.json;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Reads and writes with Jackson's streaming layer alone; the slower-starting libraries load when first needed. */
public final class JacksonCodec implements JsonCodec {
    private final JsonFactory factory = new JsonFactory();

    @Override
    public Json parse(String text) {
        try (JsonParser parser = factory.createParser(ObjectReadContext.empty(), text)) {
            Json value = read(parser, parser.nextToken());
            if (parser.nextToken() != null) {
                throw new JsonException("More text follows the JSON value.", null);
            }
            return value;
        } catch (JacksonException e) {
            throw new JsonException(e.getOriginalMessage(), e);
        }
    }

    private static Json read(JsonParser parser, @Nullable JsonToken token) {
        if (token == null) {
            throw new JsonException("The text ends where a JSON value should be.", null);
        }
        return switch (token) {
            case START_OBJECT -> {
                var fields = new LinkedHashMap<String, Json>();
                for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                    fields.put(name, read(parser, parser.nextToken()));
                }
                yield new Json.Obj(fields);
            }
            case START_ARRAY -> {
                var items = new ArrayList<Json>();
                for (JsonToken next = parser.nextToken(); next != JsonToken.END_ARRAY; next = parser.nextToken()) {
                    items.add(read(parser, next));
                }
                yield new Json.Arr(items);
            }
            case VALUE_STRING -> new Json.Str(parser.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Json.Num(parser.getDecimalValue());
            case VALUE_TRUE, VALUE_FALSE -> new Json.Bool(parser.getBooleanValue());
            default -> Json.Null.INSTANCE;
        };
    }

    @Override
    public String write(Json value) {
        var text = new StringWriter();
        try (JsonGenerator generator = factory.createGenerator(ObjectWriteContext.empty(), text)) {
            write(value, generator);
        }
        return text.toString();
    }

    private static void write(Json value, JsonGenerator generator) {
        switch (value) {
            case Json.Obj(var fields) -> {
                generator.writeStartObject();
                fields.forEach((name, field) -> write(field, generator.writeName(name)));
                generator.writeEndObject();
            }
            case Json.Arr(var items) -> {
                generator.writeStartArray();
                items.forEach(item -> write(item, generator));
                generator.writeEndArray();
            }
            case Json.Str(var text) -> generator.writeString(text);
            case Json.Num(var number) -> generator.writeNumber(number);
            case Json.Bool(var flag) -> generator.writeBoolean(flag);
            case Json.Null ignored -> generator.writeNull();
        }
    }

    @Override
    public Json.Obj schemaOf(Class<?> type) {
        return ((Json.Obj) parse(RecordSchemas.of(type))).with("$schema", null);
    }

    @Override
    public List<String> violations(Json schema, Json value) {
        return SchemaValidation.violations(write(schema), write(value));
    }

    @Override
    public <T> T bind(Json value, Class<T> type) {
        return RecordBinding.read(write(value), type);
    }

    @Override
    public Json unbind(Object value) {
        return parse(RecordBinding.write(value));
    }
}
