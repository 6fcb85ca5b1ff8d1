package dev.deskproof.core;

import dev.deskproof.core.board.Steering;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Starts and finds runs. */
public final class Runs {
    private final Desk desk;

    Runs(Desk desk) {
        this.desk = desk;
    }

    /**
     * Stores a run and starts working on it in the background. Once this returns, the task survives a crash.
     *
     * @throws ProblemException if there is no model, the folder is missing, or the conversation is busy
     */
    public Run start(Task task) {
        return new Run(desk, new Starting(desk, task).start());
    }

    /**
     * What a message box does: if the task's conversation has an {@linkplain Outcome#isActive active} run, queues the
     * task's text for it, and otherwise starts the task.
     *
     * @return the run that has the message
     * @throws ProblemException if the task has checks or requirements that the active run lacks
     */
    public Run send(Task task, QueuedMessage.Delivery delivery) {
        Optional<RunRecord> active = task.conversation()
                .flatMap(conversation -> desk.store().transact(tx -> {
                    Optional<RunRecord> latest = tx.runs()
                            .latestIn(conversation)
                            .filter(run ->
                                    Outcome.isActive(run, desk.store().locks().isClaimed(run.id())));
                    latest.ifPresent(run -> {
                        task.demands()
                                .requireMetBy(Demands.of(tx, run, desk.store().folders()), run.id());
                        Steering.queue(RunChange.load(tx, desk.now(), run.id()), task.text(), delivery);
                    });
                    return latest;
                }));
        return active.map(run -> new Run(desk, run.id()).noticed()).orElseGet(() -> start(task));
    }

    /**
     * The run with this id, whichever process started it.
     *
     * @throws ProblemException if there is none
     */
    public Run get(RunId id) {
        return new Run(desk, desk.store().read(tx -> tx.runs().get(id)).id());
    }

    /**
     * The run whose id starts with what a user typed.
     *
     * @throws ProblemException unless there is exactly one
     */
    public Run find(String idPrefix) {
        String typed = idPrefix.strip().toLowerCase(Locale.ROOT);
        return new Run(
                desk,
                Desk.single(desk.store().read(tx -> tx.runs().newest(typed, 2)), "run", idPrefix)
                        .id());
    }

    /** The newest run that the user started in a folder. */
    public Optional<Run> latestIn(Path folder) {
        Path workspace = desk.store().folders().resolve(folder);
        return desk.store().read(tx -> tx.runs().latestIn(workspace)).map(run -> new Run(desk, run.id()));
    }

    /** The newest runs that the user started, newest first. */
    public List<RunRecord> list(int limit) {
        return desk.store().read(tx -> tx.runs().newestOfUser(limit));
    }

    /** Like {@link #list}, with the runs that the program started: for tickets, reviews and verifying receipts. */
    public List<RunRecord> listAll(int limit) {
        return desk.store().read(tx -> tx.runs().newest("", limit));
    }

    /**
     * Takes up the runs that a crash or a shutdown left behind; call it once after building the desk. Those that were at
     * work go on, timers run again, and listeners hear of pending approvals. Stopped and paused runs stay so. A run is
     * left alone if a live process owns it, or if this desk lacks its model or one of its tools.
     *
     * @return the runs taken up
     */
    public List<Run> recover() {
        var recovered = new ArrayList<Run>();
        for (RunRecord run : desk.store().read(tx -> tx.runs().unended()).reversed()) {
            boolean leftToItsLead = !run.above().isEmpty() && !run.standing().waitsForUser();
            if (!leftToItsLead
                    && desk.equipment().obstacleTo(run).isEmpty()
                    && desk.dispatcher().adopt(run.id())) {
                recovered.add(new Run(desk, run.id()));
            }
        }
        return recovered;
    }
}
