package dev.deskproof.tools.checks;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.problem.ProblemException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Validates a JSON file against the schema in another. */
record SchemaCheck(Check.FitsSchema check, StagedFiles files, JsonCodec json) {
    private static final int MOST_MB = 16;
    private static final int MOST_SHOWN = 20;
    private static final String DEFAULT_DIALECT = "https://json-schema.org/draft/2020-12/schema";

    String require() throws IOException, Shortfall {
        Json schema = schema();
        List<String> violations = violations(schema, parse(check.path()));
        if (!violations.isEmpty()) {
            throw new Shortfall(check.path() + " breaks the schema:\n" + Shortfall.some(violations, MOST_SHOWN, "\n"));
        }
        return check.path() + " fits the schema.";
    }

    /** A validator skips a keyword whose value makes no sense, so the schema is first held to its own dialect. */
    private Json schema() throws IOException {
        try {
            Json schema = parse(check.schemaPath());
            String dialect = schema.get("$schema") instanceof Json.Str(var named) ? named : DEFAULT_DIALECT;
            List<String> faults = violations(Json.object("$ref", dialect), schema);
            if (!faults.isEmpty()) {
                throw unusable(Shortfall.some(faults, 3, "; "));
            }
            return schema;
        } catch (Shortfall e) {
            throw unusable(e.getMessage());
        }
    }

    private Json parse(String path) throws IOException, Shortfall {
        try (Text text = files.find(path).text()) {
            String whole = text.next(MOST_MB << 20);
            if (!text.next().isBlank()) {
                throw new ProblemException(
                        path + " is over " + MOST_MB + " MB, too large for a schema check.",
                        "Check it with a command.");
            }
            return json.parse(whole);
        } catch (JsonException e) {
            throw new Shortfall(path + " is not JSON: " + e.getMessage());
        }
    }

    private List<String> violations(Json schema, Json value) {
        try {
            return json.violations(schema, value);
        } catch (RuntimeException e) {
            throw unusable(e.getMessage());
        } catch (StackOverflowError e) {
            throw unusable("it refers to itself without end");
        }
    }

    private ProblemException unusable(@Nullable String why) {
        return new ProblemException(
                "The schema " + check.schemaPath() + " cannot be used (" + why + ").",
                "Make it a JSON Schema that refers to no other file.");
    }
}
