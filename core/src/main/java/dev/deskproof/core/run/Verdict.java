package dev.deskproof.core.run;

/** How far the program vouches for a run's result. More verdicts will be added. */
public enum Verdict {
    /** Nothing was checked: "done" is only the model's word. */
    UNVERIFIED
}
