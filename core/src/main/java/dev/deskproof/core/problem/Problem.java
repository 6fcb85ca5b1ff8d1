package dev.deskproof.core.problem;

/** What went wrong and what to do about it, in full sentences, for a person or a model. Never holds a secret. */
public record Problem(String cause, String remedy) {
    @Override
    public String toString() {
        return remedy.isEmpty() ? cause : cause + " " + remedy;
    }
}
