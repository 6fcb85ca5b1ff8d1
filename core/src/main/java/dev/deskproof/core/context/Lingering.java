package dev.deskproof.core.context;

/** Something {@linkplain CallContext#runScoped kept for a run} that can change files between the run's calls. */
public interface Lingering {
    /** Whether it is doing anything now. Changes to files then count as the run's, even while the run waits. */
    boolean isAtWork();
}
