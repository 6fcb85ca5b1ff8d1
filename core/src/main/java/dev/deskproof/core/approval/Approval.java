package dev.deskproof.core.approval;

import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.run.RunId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored question to the user about one exact effect. It holds no thread.
 *
 * @param errand whether it is about a call of the program's own, such as a check, which cannot be edited
 * @param arguments as they were when the user was asked
 * @param resolution {@code null} while it is pending
 */
public record Approval(
        ApprovalId id,
        Kind kind,
        EffectId effect,
        boolean errand,
        String tool,
        Json arguments,
        Action action,
        Instant asked,
        @Nullable Resolution resolution) {

    /** What is being asked. */
    public enum Kind {
        /** May this run? */
        PERMISSION,
        /** The bot's own question, which is the action's target. */
        QUESTION,
        /** This started and its outcome is unknown: run it again? */
        UNKNOWN_OUTCOME
    }

    /** What was decided, by whom and when. */
    public record Resolution(Decision decision, String by, Instant at) {}

    public RunId run() {
        return effect.run();
    }

    public boolean isPending() {
        return resolution == null;
    }

    /** The answers that a question offers; any other text is an answer too. */
    public List<String> options() {
        return kind == Kind.QUESTION
                ? arguments.get("options").items().stream().map(Json::text).toList()
                : List.of();
    }

    /** Whether the decision is one that this approval can take. */
    public boolean accepts(Decision decision) {
        return switch (decision) {
            case Decision.Once() -> kind == Kind.PERMISSION;
            case Decision.Edit(var edited) -> kind == Kind.PERMISSION && !errand;
            case Decision.Always() ->
                kind == Kind.PERMISSION && !action.rememberable().isEmpty();
            case Decision.Answer(var text) -> kind == Kind.QUESTION && !text.isBlank();
            case Decision.Retry() -> kind == Kind.UNKNOWN_OUTCOME;
            case Decision.Deny(var reason) -> true;
        };
    }

    public Approval resolvedAs(Resolution other) {
        return new Approval(id, kind, effect, errand, tool, arguments, action, asked, other);
    }
}
