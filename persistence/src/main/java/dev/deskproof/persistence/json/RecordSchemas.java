package dev.deskproof.persistence.json;

import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import dev.deskproof.core.json.Description;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Derives a JSON Schema from a record. */
final class RecordSchemas {
    private RecordSchemas() {}

    static String of(Class<?> type) {
        var config = new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(Option.FORBIDDEN_ADDITIONAL_PROPERTIES_BY_DEFAULT, Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES);
        config.forTypesInGeneral().withPropertySorter(Comparator.comparingInt(asDeclared -> 0));
        config.forFields()
                .withNullableCheck(RecordSchemas::isOptional)
                .withRequiredCheck(field -> !isOptional(field))
                .withDescriptionResolver(RecordSchemas::describe);
        return new SchemaGenerator(config.build()).generateSchema(type).toString();
    }

    private static boolean isOptional(FieldScope field) {
        return field.getRawMember().getType() == Optional.class
                || field.getRawMember().getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private static @Nullable String describe(FieldScope field) {
        Description description = field.getAnnotation(Description.class);
        return description == null || field.isFakeContainerItemScope() ? null : description.value();
    }
}
