package dev.deskproof.core;

import dev.deskproof.core.board.Entries;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.text.Labels;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** The user's requirements. Those in force reach every model call in their scope, and only the user retires one. */
public final class Ledger {
    private final Desk desk;

    Ledger(Desk desk) {
        this.desk = desk;
    }

    /** Every entry of a workspace, whatever its scope and status, oldest first. */
    public List<Requirement> in(Path folder) {
        Path workspace = desk.workspaceOf(folder);
        return desk.store().read(tx -> tx.ledger().in(workspace));
    }

    /** The entries in one run's scopes, whatever their status, oldest first. */
    public List<Requirement> around(RunId run) {
        return desk.store()
                .read(tx -> Binding.around(tx, tx.runs().get(run), desk.store().folders()));
    }

    /** Puts the user's words in force. Runs that are at work read them at their next step. */
    public Requirement add(String quote, Requirement.Scope scope, String by) {
        Requirement.Scope exact = scope instanceof Requirement.OnWorkspace(var folder)
                ? new Requirement.OnWorkspace(desk.workspaceOf(folder))
                : scope;
        return change(entries -> entries.add(
                new Requirement(
                        Requirement.Id.NEW, quote, null, exact, null, Requirement.Status.IN_FORCE, by, entries.now()),
                null,
                false));
    }

    /** Puts other words in force in an entry's place, with its scope. */
    public Requirement replace(Requirement.Id id, String quote, String by) {
        return change(entries -> entries.add(
                new Requirement(
                        Requirement.Id.NEW,
                        quote,
                        null,
                        get(entries, id, Requirement.Status.IN_FORCE).scope(),
                        id,
                        Requirement.Status.IN_FORCE,
                        by,
                        entries.now()),
                null,
                false));
    }

    /** Puts a proposed entry in force, and retires the one that it replaces. */
    public Requirement confirm(Requirement.Id id, String by) {
        return change(entries -> entries.confirm(get(entries, id, Requirement.Status.PROPOSED), by));
    }

    /** Takes an entry out of force, or declines a proposed one. It stays in the ledger. */
    public Requirement retire(Requirement.Id id, String by) {
        return change(entries -> entries.retire(
                get(entries, id, Requirement.Status.IN_FORCE, Requirement.Status.PROPOSED),
                Requirement.Status.RETIRED,
                by));
    }

    private Requirement change(Function<Entries, Requirement> work) {
        return desk.store()
                .transact(tx ->
                        work.apply(new Entries(tx, desk.now(), desk.store().folders())));
    }

    private static Requirement get(Entries entries, Requirement.Id id, Requirement.Status... wanted) {
        Requirement entry = entries.tx()
                .ledger()
                .find(id)
                .orElseThrow(() -> new ProblemException(
                        "There is no requirement " + id + ".", "List the ledger to find its number."));
        if (!List.of(wanted).contains(entry.status())) {
            throw new ProblemException(
                    id + " is " + Labels.of(entry.status()).replace('-', ' ') + ".", "Nothing was changed.");
        }
        return entry;
    }
}
