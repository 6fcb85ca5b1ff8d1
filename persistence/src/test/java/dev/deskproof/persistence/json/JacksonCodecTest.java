package dev.deskproof.persistence.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.json.Description;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.permission.Risk;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JacksonCodecTest {
    private final JsonCodec json = new JacksonCodec();

    record Order(
            @Description("as printed") String id,
            int count,
            Optional<String> note,
            @Nullable LocalDate due,
            List<Risk> risks) {}

    @Provide
    Arbitrary<Json> values() {
        Arbitrary<Json> leaves = Arbitraries.oneOf(
                Arbitraries.strings().map(Json::of),
                Arbitraries.bigDecimals().map(Json::of),
                Arbitraries.of(Json.of(true), Json.Null.INSTANCE));
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Arbitraries.oneOf(
                        inner.list().ofMaxSize(3).map(Json::of),
                        Arbitraries.maps(Arbitraries.strings(), inner)
                                .ofMaxSize(3)
                                .map(Json::of)),
                0,
                3);
    }

    @Property(seed = "31", tries = 300)
    void whatIsWrittenIsReadBack(@ForAll("values") Json value) {
        assertThat(json.parse(json.write(value))).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "[1,", "{} {}", "{'a':1}"})
    void anythingButOneValueIsRefused(String text) {
        assertThatThrownBy(() -> json.parse(text)).isInstanceOf(JsonException.class);
    }

    @Test
    void aRecordsSchemaRequiresWhatIsNotOptionalAndKeepsItsOrder() {
        Json schema = json.schemaOf(Order.class);

        assertThat(schema.get("properties").fields().keySet()).containsExactly("id", "count", "note", "due", "risks");
        assertThat(schema.get("required").items()).extracting(Json::text).containsExactly("id", "count", "risks");
        assertThat(json.violations(schema, Json.object("id", "7", "count", 1.5, "risks", List.of("NONE"), "extra", 1)))
                .hasSize(3);
    }
}
