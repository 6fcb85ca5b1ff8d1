package dev.deskproof.core.check;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What people and models are told about checks. */
final class Wording {
    private static final Properties TEXTS = Texts.properties(Wording.class, "wording.properties");
    private static final int MOST_PARTS_SHOWN = 6;
    private static final int LONGEST_QUOTE = 200;

    private Wording() {}

    static String of(Kind kind, String aspect) {
        return requireNonNull(TEXTS.getProperty(Labels.of(kind) + "." + aspect), aspect);
    }

    static String title(Check check) {
        return describe(check, Wording::quote, Wording::listed);
    }

    static String inFull(Check check) {
        return describe(check, UnaryOperator.identity(), parts -> String.join(", ", parts));
    }

    private static String describe(Check check, UnaryOperator<String> quote, Function<List<String>, String> list) {
        List<?> values = switch (check) {
            case Check.Exists(var path) -> List.of(path);
            case Check.Contains(var path, var text) -> List.of(path, quote.apply(text));
            case Check.Matches(var path, var regex) -> List.of(path, quote.apply(regex));
            case Check.Command(var line) -> List.of(line);
            case Check.Words(var path, var count) -> List.of(path, count, plural(count));
            case Check.Lines(var path, var count) -> List.of(path, count, plural(count));
            case Check.FitsSchema(var path, var schema) -> List.of(path, schema);
            case Check.Lasts(var path, var seconds) -> List.of(path, seconds, plural(seconds));
            case Check.Parts(var path, var parts) -> List.of(path, quote.apply(list.apply(parts)));
            case Check.ToolSucceeds(var tool, var arguments) -> List.of(tool);
        };
        return String.format(Locale.ROOT, of(Kind.of(check), "title"), values.toArray());
    }

    private static String plural(Range range) {
        return requireNonNull(range.most() == null ? range.least() : range.most())
                                .compareTo(BigDecimal.ONE)
                        == 0
                ? ""
                : "s";
    }

    private static String listed(List<String> parts) {
        return parts.size() <= MOST_PARTS_SHOWN
                ? String.join(", ", parts)
                : String.join(", ", parts.subList(0, 3)) + " … " + parts.getLast() + " (" + parts.size() + " in all)";
    }

    private static String quote(String text) {
        String line = text.replace("\r", "\\r").replace("\n", "\\n");
        return line.codePointCount(0, line.length()) <= LONGEST_QUOTE
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }
}
