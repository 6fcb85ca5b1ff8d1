package dev.deskproof.core.run;

/** How far the program vouches for a result. */
public enum Verdict {
    /** The user's checks passed, run by the program on the files that were handed over. */
    VERIFIED,
    /** The user, or a reviewer on another model, accepted it. */
    ACCEPTED,
    /** Nothing that can approve has: "done" is only the model's word. */
    UNVERIFIED,
    /** It failed its checks or its review too often. */
    REJECTED
}
