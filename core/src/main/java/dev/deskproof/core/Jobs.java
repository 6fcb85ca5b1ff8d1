package dev.deskproof.core;

import dev.deskproof.core.job.JobId;
import dev.deskproof.core.problem.ProblemException;
import java.util.List;
import java.util.Locale;

/** Finds jobs. A {@link Task} becomes one by having a check or a requirement, by being a goal, or by being split. */
public final class Jobs {
    private final Desk desk;

    Jobs(Desk desk) {
        this.desk = desk;
    }

    /**
     * The job with this id.
     *
     * @throws ProblemException if there is none
     */
    public Job get(JobId id) {
        return new Job(desk, desk.store().read(tx -> tx.jobs().get(id)).id());
    }

    /**
     * The job whose id starts with what a user typed.
     *
     * @throws ProblemException unless there is exactly one
     */
    public Job find(String idPrefix) {
        String typed = idPrefix.strip().toLowerCase(Locale.ROOT);
        return new Job(
                desk,
                Desk.single(desk.store().read(tx -> tx.jobs().newest(typed, 2)), "job", idPrefix)
                        .id());
    }

    /** The newest jobs, newest first. */
    public List<Job> list(int limit) {
        return desk.store().read(tx -> tx.jobs().newest("", limit)).stream()
                .map(job -> new Job(desk, job.id()))
                .toList();
    }
}
