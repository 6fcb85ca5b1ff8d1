package dev.deskproof.core.job;

import dev.deskproof.core.check.Check;
import java.nio.file.Path;
import java.util.List;

/** Stored jobs. Lists are newest first. */
public interface JobRecords {
    /** Adds the job, or replaces the one with its id. */
    void save(JobRecord job);

    JobRecord get(JobId id);

    /** Up to {@code limit} jobs whose id starts with the prefix. */
    List<JobRecord> newest(String idPrefix, int limit);

    /** Those whose whole ticket is still open. The cost does not grow with the others. */
    List<JobRecord> open();

    /** The checks that the user wants for all work in a workspace, oldest first. */
    List<Check> remembered(Path workspace);

    void remember(Path workspace, List<Check> checks);
}
