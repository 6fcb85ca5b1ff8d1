package dev.deskproof.core.permission;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * What one tool call would do, worked out before anything runs. The gate judges this and the user sees it.
 *
 * @param target the exact command, path or other object of the call
 * @param why what makes it risky, if that is not plain from the target; or empty
 * @param needs what rules must cover for it to run unasked; if empty, no rule can
 * @param diff the change to a file as a unified diff; or empty
 */
public record Action(String target, Risk risk, Reach reach, String why, List<Grant> needs, String diff) {
    /** Where an action's consequences lie, which decides what happens when its outcome is unknown. */
    public enum Reach {
        /** It only reads: it runs beside other reads, and is simply run again. */
        NONE,
        /** It changes only what the model can inspect and undo: the model is told, and the run goes on. */
        WORKSPACE,
        /** It changes the world outside: the run waits for the user. */
        OUTSIDE
    }

    public Action {
        requireNonNull(target, "target");
        requireNonNull(risk, "risk");
        requireNonNull(reach, "reach");
        needs = List.copyOf(needs);
    }

    public static Action of(String target, Risk risk, Reach reach) {
        return new Action(target, risk, reach, "", List.of(), "");
    }

    public static Action reading(String target) {
        return of(target, Risk.SAFE, Reach.NONE);
    }

    public Action on(String otherTarget) {
        return new Action(otherTarget, risk, reach, why, needs, diff);
    }

    public Action because(String reason) {
        return new Action(target, risk, reach, reason, needs, diff);
    }

    public Action needing(Grant... grants) {
        return new Action(target, risk, reach, why, List.of(grants), diff);
    }

    public Action showing(String unifiedDiff) {
        return new Action(target, risk, reach, why, needs, unifiedDiff);
    }

    /** Whether all that it changes is the file that its target names. */
    public boolean writesNamedFile() {
        return needs.stream().anyMatch(need -> need.kind() == Grant.Kind.WRITE);
    }

    /** The narrow grants that "always allow" would store; empty where that is not on offer. */
    public List<Grant> rememberable() {
        return risk == Risk.CRITICAL
                ? List.of()
                : needs.stream()
                        .flatMap(need -> need.narrowest().stream())
                        .distinct()
                        .toList();
    }
}
