package dev.deskproof.core.json;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable JSON value. The accessors never throw: what is absent or of another type reads as empty, so a path such
 * as {@code chunk.get("choices").at(0).get("delta")} needs no checks on the way.
 */
public sealed interface Json {
    /** An object, which keeps the order of its fields. */
    record Obj(Map<String, Json> fields) implements Json {
        public Obj {
            fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
        }

        /** A copy with the field set, or without it if the value is {@code null}. */
        public Obj with(String name, @Nullable Object value) {
            var copy = new LinkedHashMap<>(fields);
            if (value == null) {
                copy.remove(name);
            } else {
                copy.put(name, of(value));
            }
            return new Obj(copy);
        }
    }

    /** An array. */
    record Arr(List<Json> items) implements Json {
        public Arr {
            items = List.copyOf(items);
        }
    }

    /** A string. */
    record Str(String text) implements Json {}

    /** A number, with all its digits. */
    record Num(BigDecimal value) implements Json {}

    /** True or false. */
    record Bool(boolean value) implements Json {}

    /** JSON's {@code null}, and the value of anything absent. */
    enum Null implements Json {
        INSTANCE
    }

    /** An object from names and values in turn. Fields whose value is {@code null} are left out. */
    static Obj object(@Nullable Object... namesAndValues) {
        var fields = new LinkedHashMap<String, Json>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            if (value != null) {
                fields.put((String) requireNonNull(namesAndValues[i], "name"), of(value));
            }
        }
        return new Obj(fields);
    }

    /** Converts a string, number or boolean, or a collection or map of such values. */
    static Json of(@Nullable Object value) {
        return switch (value) {
            case null -> Null.INSTANCE;
            case Json json -> json;
            case String text -> new Str(text);
            case Boolean flag -> new Bool(flag);
            case Integer number -> new Num(BigDecimal.valueOf(number));
            case Long number -> new Num(BigDecimal.valueOf(number));
            case Number number -> new Num(new BigDecimal(number.toString()));
            case Collection<?> collection -> {
                var items = new ArrayList<Json>();
                for (Object item : collection) {
                    items.add(of(item));
                }
                yield new Arr(items);
            }
            case Map<?, ?> map -> {
                var fields = new LinkedHashMap<String, Json>();
                map.forEach((name, field) -> fields.put(String.valueOf(name), of(field)));
                yield new Obj(fields);
            }
            default ->
                throw new IllegalArgumentException(
                        "Not a JSON value: " + value.getClass().getName());
        };
    }

    default Map<String, Json> fields() {
        return Map.of();
    }

    default List<Json> items() {
        return List.of();
    }

    /** A string's content; empty for any other value. */
    default String text() {
        return "";
    }

    default Json get(String name) {
        return fields().getOrDefault(name, Null.INSTANCE);
    }

    default Json at(int index) {
        return index < items().size() ? items().get(index) : Null.INSTANCE;
    }

    default long longOr(long otherwise) {
        return this instanceof Num(var value) ? value.longValue() : otherwise;
    }

    /** An array's items, each read by a function. */
    default <T> List<T> each(Function<Json, T> reader) {
        return items().stream().map(reader).toList();
    }

    /** This value read by a function; {@code null} if it is null or absent. */
    default <T> @Nullable T orNull(Function<Json, T> reader) {
        return isNull() ? null : reader.apply(this);
    }

    default boolean isTrue() {
        return this instanceof Bool(var value) && value;
    }

    default boolean isNull() {
        return this instanceof Null;
    }
}
