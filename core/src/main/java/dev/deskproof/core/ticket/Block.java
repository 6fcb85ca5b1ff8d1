package dev.deskproof.core.ticket;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.text.Labels;

/** Why a ticket needs the user. */
public record Block(Kind kind, Problem problem) {
    /** What happened. */
    public enum Kind {
        /** Its checks or its review failed too often. */
        FAILED,
        /** A check could not run, which is no strike against the bot. */
        CANNOT_CHECK,
        /** Its bot goes round in circles, or the supervisor has given up waking it. */
        STUCK,
        /** A check passes only with the bot's changes to the files that it depends on. */
        CHANGED_TESTS,
        /** It is the sample, and the other tickets wait for its approval. */
        SAMPLE,
        /** Only the user can approve it, or make it. */
        ACCEPTANCE
    }

    /** Whether resuming tries again. Otherwise the user must accept the work or send it back. */
    public boolean liftsOnResume() {
        return kind == Kind.FAILED || kind == Kind.CANNOT_CHECK || kind == Kind.STUCK;
    }

    public Json toJson() {
        return Json.object("kind", Labels.of(kind), "cause", problem.cause(), "remedy", problem.remedy());
    }

    public static Block from(Json json) {
        return new Block(
                Labels.parse(Kind.class, json.get("kind").text()),
                new Problem(json.get("cause").text(), json.get("remedy").text()));
    }
}
