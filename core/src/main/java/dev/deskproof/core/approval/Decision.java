package dev.deskproof.core.approval;

import dev.deskproof.core.json.Json;

/** The user's reply to an {@link Approval}. */
public sealed interface Decision {
    /** Run it this time. */
    record Once() implements Decision {}

    /** Run it, and store its narrow rules for the workspace. */
    record Always() implements Decision {}

    /** Run it with these arguments instead. They are judged again, and ask again if they need more. */
    record Edit(Json.Obj arguments) implements Decision {}

    /** The answer to a question. */
    record Answer(String text) implements Decision {}

    /** Run an effect of unknown outcome again. */
    record Retry() implements Decision {}

    /** Do not run it, do not repeat it, or leave the question unanswered. The model is told the reason, if any. */
    record Deny(String reason) implements Decision {}

    static Decision once() {
        return new Once();
    }

    static Decision always() {
        return new Always();
    }

    static Decision edit(Json.Obj arguments) {
        return new Edit(arguments);
    }

    static Decision answer(String text) {
        return new Answer(text);
    }

    static Decision retry() {
        return new Retry();
    }

    static Decision deny(String reason) {
        return new Deny(reason);
    }

    /** Denies with no reason. */
    static Decision skip() {
        return new Deny("");
    }
}
