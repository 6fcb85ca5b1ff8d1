package dev.deskproof.core.model;

import dev.deskproof.core.problem.ProblemException;

/** A wire format, which turns settings into a model. */
public interface Protocol {
    /** What the {@code protocol} setting calls it, such as {@code openai-chat}. */
    String name();

    /**
     * Makes the model without contacting it.
     *
     * @throws ProblemException if the settings cannot work
     */
    Model connect(ModelSettings settings);
}
