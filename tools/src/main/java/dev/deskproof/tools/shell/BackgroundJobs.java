package dev.deskproof.tools.shell;

import dev.deskproof.core.context.Lingering;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.tools.sandbox.Command;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The commands that one run has started in the background. */
final class BackgroundJobs implements AutoCloseable, Lingering {
    static final int MAX_RUNNING = 16;
    private static final int MAX_KEPT = 2 * MAX_RUNNING;

    record Job(int id, String line, Command command, Backlog backlog) {
        String state() throws IOException, InterruptedException {
            OptionalInt status = command.await(Duration.ZERO);
            if (status.isEmpty()) {
                return "running";
            }
            return status.getAsInt() == Command.LOST ? "killed" : "ended with exit code " + status.getAsInt();
        }
    }

    /** Starts a command with the given output. */
    interface Starter {
        Command start(OutputStream output) throws IOException, InterruptedException;
    }

    private final Map<Integer, Job> jobs = new ConcurrentSkipListMap<>();
    private final AtomicInteger lastId = new AtomicInteger();

    static BackgroundJobs of(ToolContext context) {
        return context.runScoped(BackgroundJobs.class, BackgroundJobs::new);
    }

    int start(String line, Starter starter) throws IOException, InterruptedException {
        List<Job> ended = all().stream().filter(job -> job.command().hasEnded()).toList();
        if (jobs.size() - ended.size() >= MAX_RUNNING) {
            throw new ProblemException(
                    MAX_RUNNING + " background jobs are running already.", "End one with background_stop.");
        }
        if (jobs.size() >= MAX_KEPT) {
            jobs.remove(ended.getFirst().id());
        }
        var backlog = new Backlog();
        Command command = starter.start(backlog);
        command.whenEnded(backlog::close);
        int id = lastId.incrementAndGet();
        jobs.put(id, new Job(id, line, command, backlog));
        return id;
    }

    Job get(long id) {
        return all().stream()
                .filter(job -> job.id() == id)
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        "There is no background job " + id + "; jobs end when a run hands over, ends or stops.",
                        "See background_list."));
    }

    List<Job> all() {
        return List.copyOf(jobs.values());
    }

    @Override
    public boolean isAtWork() {
        return all().stream().anyMatch(job -> !job.command().hasEnded());
    }

    /** The processes end with the run's shells. */
    @Override
    public void close() {
        jobs.clear();
    }
}
