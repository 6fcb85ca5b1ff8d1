package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.util.List;

/** The kinds of check, as they are named in the terminal and in JSON. */
enum Kind {
    EXISTS("path"),
    CONTAINS("path", "text"),
    MATCHES("path", "regex"),
    COMMAND("command"),
    WORDS("path", "min", "max", "range"),
    LINES("path", "min", "max", "range"),
    SCHEMA("path", "schema"),
    DURATION("path", "min", "max", "range"),
    PARTS("path", "parts"),
    TOOL("tool", "arguments");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> fields;

    Kind(String... fields) {
        this.fields = List.of(fields);
    }

    static Kind named(String label) {
        return Labels.parse(Kind.class, label);
    }

    static Kind of(Check check) {
        return switch (check) {
            case Check.Exists ignored -> EXISTS;
            case Check.Contains ignored -> CONTAINS;
            case Check.Matches ignored -> MATCHES;
            case Check.Command ignored -> COMMAND;
            case Check.Words ignored -> WORDS;
            case Check.Lines ignored -> LINES;
            case Check.FitsSchema ignored -> SCHEMA;
            case Check.Lasts ignored -> DURATION;
            case Check.Parts ignored -> PARTS;
            case Check.ToolSucceeds ignored -> TOOL;
        };
    }

    /** The fields that its JSON may have, besides the kind. */
    List<String> fields() {
        return fields;
    }

    Check typed(List<String> values) {
        if (values.size() != Math.min(2, fields.size())) {
            throw misused();
        }
        String first = values.getFirst();
        String last = values.getLast();
        return switch (this) {
            case EXISTS -> Check.exists(first);
            case CONTAINS -> Check.contains(first, last);
            case MATCHES -> Check.matches(first, last);
            case COMMAND -> Check.command(first);
            case WORDS -> Check.words(first, Scale.COUNT.range(last));
            case LINES -> Check.lines(first, Scale.COUNT.range(last));
            case SCHEMA -> Check.schema(first, last);
            case DURATION -> Check.duration(first, Scale.SECONDS.range(last));
            case PARTS -> Check.parts(first, PartLists.parse(last));
            case TOOL -> throw misused();
        };
    }

    private ProblemException misused() {
        return new ProblemException(
                "That is not how a check of the kind " + Labels.of(this) + " is written.", Wording.of(this, "usage"));
    }
}
