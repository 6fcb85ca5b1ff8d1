package dev.deskproof.tools.files;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.secret.Masker;

/** Keeps the marker that the model sees in a secret's place from taking that place on disk. */
final class Masks {
    private Masks() {}

    static int count(Content content) {
        return content.count(Masker.MASK, content.size());
    }

    static ProblemException refusal() {
        return new ProblemException(
                "The new text has \"" + Masker.MASK + "\", which only stands in for a secret that you were not shown."
                        + " Writing it would lose the real value.",
                "Use edit on the text around the secret, or copy the file with cp and edit the copy.");
    }
}
