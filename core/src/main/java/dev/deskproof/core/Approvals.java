package dev.deskproof.core;

import dev.deskproof.core.approval.AlreadyDecidedException;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.ApprovalId;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.board.Boards;
import dev.deskproof.core.gate.Decisions;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.toolbox.Toolbox;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Requests for permission, the bot's questions, and effects of unknown outcome. */
public final class Approvals {
    private final Desk desk;

    Approvals(Desk desk) {
        this.desk = desk;
    }

    /** All that wait for a decision, in any process's runs, newest first. */
    public List<Approval> pending() {
        return desk.store().read(tx -> tx.approvals().pending());
    }

    /** The newest approvals, decided or not, newest first. */
    public List<Approval> list(int limit) {
        return desk.store().read(tx -> tx.approvals().newest("", limit));
    }

    /**
     * The approval whose id starts with what a user typed.
     *
     * @throws ProblemException unless there is exactly one
     */
    public Approval find(String idPrefix) {
        String typed = idPrefix.strip().toLowerCase(Locale.ROOT);
        return Desk.single(desk.store().read(tx -> tx.approvals().newest(typed, 2)), "approval", idPrefix);
    }

    /**
     * Calls the listener, on a thread of its own, once for each approval that is or becomes pending in a run that this
     * desk has started, resumed or recovered. It may decide then or later. While there is a listener, {@link Run#await}
     * waits for decisions.
     */
    public Subscription listen(Consumer<? super Approval> listener) {
        Subscription subscription = desk.listeners().add(listener);
        desk.dispatcher().owned().forEach(desk.dispatcher()::reconsider);
        return () -> {
            subscription.close();
            desk.dispatcher().owned().forEach(desk.dispatcher()::reconsider);
        };
    }

    /**
     * Stores a decision, and carries the run on unless it is on hold, another process owns it, or this desk lacks its
     * model or tools. Of several callers, one wins.
     *
     * @param by who decided, for the history
     * @return the run that asked or, if it works for another, the one that the user started
     * @throws AlreadyDecidedException for the others
     * @throws ProblemException if the decision does not suit the approval
     */
    public Run decide(ApprovalId id, Decision decision, String by) {
        if (by.isBlank()) {
            throw new ProblemException("A decision needs to say who made it.", "Pass a name.");
        }
        Approval asked = desk.store()
                .read(tx -> tx.approvals().find(id))
                .orElseThrow(() ->
                        new ProblemException("There is no approval " + id + ".", "List the approvals to find its id."));
        Decision checked = decision instanceof Decision.Edit(var arguments)
                ? Decision.edit(fit(asked.tool(), arguments))
                : decision;
        List<RunRecord> concerned = desk.change(asked.run(), change -> {
            Path workspace =
                    desk.store().folders().workspaceOf(change.run().assignment().workspace());
            Decisions.apply(change, change.tx().approvals().find(asked.id()).orElseThrow(), checked, by, workspace);

            Boards.of(change).wake(change.run().above());
            return Stream.concat(
                            Stream.of(change.run()),
                            change.run().above().reversed().stream()
                                    .map(change.tx().runs()::get))
                    .toList();
        });
        concerned.stream().filter(run -> run.state() == RunState.QUEUED).forEach(desk.dispatcher()::carryOn);
        return new Run(desk, concerned.getLast().id());
    }

    /** Catches a slip in edited arguments while the approval is still open, if this desk has the tool. */
    private Json.Obj fit(String tool, Json.Obj arguments) {
        Toolbox toolbox = desk.equipment().toolbox();
        return toolbox.find(tool).map(found -> toolbox.fit(found, arguments)).orElse(arguments);
    }
}
