package dev.deskproof.core.effect;

import dev.deskproof.core.run.RunId;
import java.util.List;

/** Stored effects. Lists are oldest first. */
public interface EffectRecords {
    /** Adds the effect, or replaces the one with its id. */
    void save(Effect effect);

    /** Those whose outcome the model has not been told. */
    List<Effect> open(RunId run);

    List<Effect> refused(RunId run);

    /** The highest number in use; 0 if there is none. */
    int lastNumber(RunId run);
}
