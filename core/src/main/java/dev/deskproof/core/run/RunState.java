package dev.deskproof.core.run;

/** Where a run stands. */
public enum RunState {
    /** Ready for a process to take it up. */
    QUEUED,
    RUNNING,
    /** For the user's decision, or for a timer. */
    WAITING,
    /** At a checkpoint, until resumed. */
    PAUSED,
    /** By a hold. It can be resumed. */
    STOPPED,
    FINISHED,
    /** It can be retried. */
    FAILED;

    /** Whether the run has given up its sandbox and its owner. */
    public boolean hasEnded() {
        return this == STOPPED || this == FINISHED || this == FAILED;
    }

    /** Whether nothing but a resume, if anything, will move the run on. */
    public boolean isHalted() {
        return hasEnded() || this == PAUSED;
    }

    /** Whether the run is at work, or would be if a process had it. */
    public boolean isUnderWay() {
        return this == QUEUED || this == RUNNING;
    }
}
