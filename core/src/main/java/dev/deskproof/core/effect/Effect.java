package dev.deskproof.core.effect;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.transcript.MessageId;
import org.jspecify.annotations.Nullable;

/**
 * One tool call. Calls that only read are kept in the same way, so that the history is whole.
 *
 * @param callId the model's id for it; {@code null} if the program proposed it
 * @param errand whether it is the program's own business, such as a check, of which the model is not told
 * @param tool the tool that was meant, also when it was reached through {@code tool_call}
 * @param action {@code null} until it has been described
 * @param authority what let it start: the mode, a rule or a person; empty if nothing has
 * @param result the message that told the model how it ended; {@code null} while it is open, and for an errand
 * @param report how an errand ended; {@code null} while it is open, and for any other call
 */
public record Effect(
        EffectId id,
        @Nullable String callId,
        boolean errand,
        String tool,
        Json arguments,
        @Nullable Action action,
        State state,
        String authority,
        @Nullable MessageId result,
        @Nullable String report) {
    /** Proposed, then refused or started, then succeeded, failed or unknown. */
    public enum State {
        PROPOSED,
        REFUSED,
        STARTED,
        SUCCEEDED,
        FAILED,
        /** It started and no outcome was recorded. The program never repeats it unless the user says so. */
        UNKNOWN
    }

    public static Effect proposed(EffectId id, @Nullable String callId, String tool, Json arguments) {
        return new Effect(id, callId, false, tool, arguments, null, State.PROPOSED, "", null, null);
    }

    public static Effect errand(EffectId id, String name, Json arguments) {
        return new Effect(id, null, true, name, arguments, null, State.PROPOSED, "", null, null);
    }

    /** The action's target, or nothing if it was never described. */
    public String target() {
        return action == null ? "" : action.target();
    }

    /** Whether it was let through, and so may have done its work. */
    public boolean hasStarted() {
        return state != State.PROPOSED && state != State.REFUSED && !authority.isEmpty();
    }

    public Effect withArguments(Json other) {
        return new Effect(id, callId, errand, tool, other, action, state, authority, result, report);
    }

    public Effect describedAs(Action other) {
        return new Effect(id, callId, errand, tool, arguments, other, state, authority, result, report);
    }

    public Effect in(State other) {
        return new Effect(id, callId, errand, tool, arguments, action, other, authority, result, report);
    }

    public Effect startedBy(String whoAllowedIt) {
        return new Effect(id, callId, errand, tool, arguments, action, State.STARTED, whoAllowedIt, result, report);
    }

    public Effect reportedIn(MessageId message) {
        return new Effect(id, callId, errand, tool, arguments, action, state, authority, message, report);
    }

    public Effect reporting(String text) {
        return new Effect(id, callId, errand, tool, arguments, action, state, authority, result, text);
    }
}
