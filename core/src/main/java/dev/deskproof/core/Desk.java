package dev.deskproof.core;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.dispatch.Dispatcher;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.Models;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** What the parts of the facade share. */
final class Desk {
    private final Equipment equipment;
    private final ApprovalListeners listeners;
    private final Dispatcher dispatcher;
    private final Set<Subscription> subscriptions = ConcurrentHashMap.newKeySet();
    private final Set<Subscription> supervisors = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean closed = new AtomicBoolean();

    Desk(Equipment equipment) {
        this.equipment = equipment;
        this.listeners = new ApprovalListeners(equipment.store());
        this.dispatcher = new Dispatcher(equipment, new DeskCrew(this), listeners::announce, listeners::forget);
    }

    Equipment equipment() {
        return equipment;
    }

    Store store() {
        return equipment.store();
    }

    Instant now() {
        return equipment.clock().instant();
    }

    Dispatcher dispatcher() {
        return dispatcher;
    }

    ApprovalListeners listeners() {
        return listeners;
    }

    /** Those that are still open. */
    Set<Subscription> subscriptions() {
        return subscriptions;
    }

    /** Those that are still open. They end before the runs do, so that they take none up again. */
    Set<Subscription> supervisors() {
        return supervisors;
    }

    /** The workspace whose rules and settings hold in a folder that the caller named. */
    Path workspaceOf(Path folder) {
        return store().folders().workspaceOf(store().folders().workspaceAt(folder));
    }

    /**
     * Whether a live owner is in the middle of a run, so that only it may change the run. Ask inside the transaction that
     * acts on the answer: no owner can take a run up during one.
     */
    boolean isAtWork(RunRecord run) {
        return run.state() == RunState.RUNNING && store().locks().isClaimed(run.id());
    }

    /** Changes one run in a transaction of its own. */
    <T> T change(RunId run, Function<RunChange, T> work) {
        return store().transact(tx -> work.apply(RunChange.load(tx, now(), run)));
    }

    /** The only one of the things whose ids start with what the user typed. */
    static <T> T single(List<T> matches, String noun, String typed) {
        if (matches.isEmpty() || typed.isBlank()) {
            throw new ProblemException(
                    "There is no " + noun + " \"" + typed + "\".", "List the " + noun + "s to find its id.");
        }
        if (matches.size() > 1) {
            throw new ProblemException(
                    "More than one " + noun + " starts with \"" + typed + "\".", "Give more of its id.");
        }
        return matches.getFirst();
    }

    void close() {
        if (closed.compareAndSet(false, true)) {
            try (Store store = store();
                    Models models = equipment.models()) {
                supervisors.forEach(Subscription::close);
                dispatcher.close();
                subscriptions.forEach(Subscription::close);
            }
        }
    }
}
