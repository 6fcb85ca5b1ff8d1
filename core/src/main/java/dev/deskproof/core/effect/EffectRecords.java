package dev.deskproof.core.effect;

import dev.deskproof.core.job.JobId;
import dev.deskproof.core.run.RunId;
import java.util.List;

/** Stored effects. Lists are oldest first. */
public interface EffectRecords {
    /** Adds the effect, or replaces the one with its id. */
    void save(Effect effect);

    /** Those that have neither a result nor a report. */
    List<Effect> open(RunId run);

    Effect get(EffectId id);

    List<Effect> refused(RunId run);

    /** A run's effects from this one on. */
    List<Effect> from(EffectId first);

    /** How many calls of a job's bots have succeeded. */
    long succeededIn(JobId job);

    /** The highest number in use; 0 if there is none. */
    int lastNumber(RunId run);
}
