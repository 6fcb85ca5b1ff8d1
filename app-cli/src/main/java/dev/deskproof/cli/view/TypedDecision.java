package dev.deskproof.cli.view;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.problem.ProblemException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the user types in reply to an approval. */
public final class TypedDecision {
    private static final Pattern DENIAL = Pattern.compile("(?is)(?:n|deny|no(?!\\s))(?:[\\s,:.]+(.*))?");
    private static final Pattern EDIT = Pattern.compile("(?is)(?:e|edit)\\s+(\\{.*)");

    private TypedDecision() {}

    public static String hint(Approval approval) {
        return switch (approval.kind()) {
            case PERMISSION ->
                "y yes · " + (approval.accepts(Decision.always()) ? "a always · " : "") + "n [REASON] no"
                        + (isEditable(approval) ? " · e edit" : "");
            case QUESTION ->
                (approval.options().isEmpty() ? "your answer" : "a number or your own answer") + " · s skip";
            case UNKNOWN_OUTCOME -> "r run it again · s skip it";
        };
    }

    /** The line to offer for editing, if the user asked for that. */
    public static Optional<String> draft(String typed, Approval approval, JsonCodec json) {
        return isEditable(approval) && typed.strip().matches("(?i)e|edit")
                ? Optional.of("e " + Controls.reveal(json.write(approval.arguments())))
                : Optional.empty();
    }

    /** Empty if the text is not a reply to this kind of approval. */
    public static Optional<Decision> parse(String typed, Approval approval, JsonCodec json) {
        String text = typed.strip();
        if (text.matches("(?i)s|skip") && approval.kind() != Approval.Kind.PERMISSION) {
            return Optional.of(Decision.skip());
        }
        return switch (approval.kind()) {
            case PERMISSION -> permission(text, json);
            case QUESTION -> text.isEmpty() ? Optional.empty() : Optional.of(answer(text, approval));
            case UNKNOWN_OUTCOME -> text.matches("(?i)r|retry") ? Optional.of(Decision.retry()) : Optional.empty();
        };
    }

    /** A number picks that option, unless the options are themselves numbers. */
    public static Decision answer(String text, Approval approval) {
        List<String> options = approval.options();
        int number = text.matches("\\d{1,3}") && !options.contains(text) ? Integer.parseInt(text) : 0;
        return Decision.answer(number >= 1 && number <= options.size() ? options.get(number - 1) : text);
    }

    /**
     * New arguments, as JSON text.
     *
     * @throws ProblemException if that is not an object
     */
    public static Decision edit(String arguments, JsonCodec json) {
        String fault = "they are not an object";
        try {
            if (json.parse(arguments) instanceof Json.Obj object) {
                return Decision.edit(object);
            }
        } catch (JsonException e) {
            fault = String.valueOf(e.getMessage());
        }
        throw new ProblemException(
                "The edited arguments cannot be read: " + fault + ".", "Write them as one JSON object.");
    }

    private static boolean isEditable(Approval approval) {
        return approval.kind() == Approval.Kind.PERMISSION && !approval.errand();
    }

    private static Optional<Decision> permission(String text, JsonCodec json) {
        Matcher denial = DENIAL.matcher(text);
        Matcher edit = EDIT.matcher(text);
        if (denial.matches()) {
            return Optional.of(Decision.deny(requireNonNullElse(denial.group(1), "")));
        }
        if (edit.matches()) {
            return Optional.of(edit(edit.group(1), json));
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "y", "yes" -> Optional.of(Decision.once());
            case "a", "always" -> Optional.of(Decision.always());
            default -> Optional.empty();
        };
    }
}
