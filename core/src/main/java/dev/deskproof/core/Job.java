package dev.deskproof.core;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.board.BoardEditor;
import dev.deskproof.core.board.Boards;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.JobRecord;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A handle on a stored job. Tickets go by number, where 0 is the whole job. Each method that changes the board carries
 * the job on if that gives it something to do, and returns the run that leads it.
 */
public final class Job {
    private final Desk desk;
    private final JobId id;

    Job(Desk desk, JobId id) {
        this.desk = desk;
        this.id = id;
    }

    public JobId id() {
        return id;
    }

    public JobRecord record() {
        return desk.store().read(tx -> tx.jobs().get(id));
    }

    public Board board() {
        return desk.store().read(tx -> tx.tickets().boardOf(id));
    }

    /** The newest run that the user talks to. */
    public Run lead() {
        return new Run(
                desk,
                requireNonNull(
                        desk.store().read(tx -> tx.tickets().get(id.whole())).run()));
    }

    /** A ticket's hand-overs, oldest first. The last supersedes the others. */
    public List<HandOver> handOvers(int ticket) {
        return desk.store().read(tx -> tx.tickets().handOvers(id.ticket(ticket)));
    }

    public Spend spent() {
        return desk.store().read(tx -> tx.accounts().get(Account.Id.of(id))).spent();
    }

    /**
     * Approves a ticket on the user's word, whatever its checks say.
     *
     * @throws ProblemException unless it is blocked after a hand-over, or delivered unverified
     */
    public Run accept(int ticket, String by) {
        return change(editor -> editor.accept(ticket, by));
    }

    /** Has a ticket reworked, also after its approval. The reason goes to the bot, and into the ledger to be confirmed. */
    public Run sendBack(int ticket, String reason, String by) {
        Task.checked(reason);
        return change(editor -> editor.sendBack(ticket, reason, by));
    }

    /** Gives a ticket up and stops its run. Those that follow it go on without it. Dropping 0 clears the whole job. */
    public Run drop(int ticket, String by) {
        return change(editor -> editor.drop(ticket, by));
    }

    /** Adds a piece, with checks that can approve it. */
    public Run add(Brief brief, List<Check> checks) {
        return change(editor -> editor.add(brief, checks));
    }

    /** Changes what an open ticket asks for, or of whom. A bot that works on it is told. */
    public Run edit(int ticket, UnaryOperator<Brief> edit) {
        return change(editor -> editor.edit(ticket, edit));
    }

    /** Adds a check, or confirms a bot's, so that it can approve. Work that was handed over is checked again. */
    public Run addCheck(int ticket, Check check) {
        return change(editor -> editor.recheck(ticket, before -> before.checkedBy(List.of(Criterion.ofUser(check)))));
    }

    /** Removes a check. Work that was handed over is checked again. */
    public Run removeCheck(int ticket, Check check) {
        return change(editor -> editor.recheck(ticket, before -> before.without(check)));
    }

    /** Holds all of the job's runs, present and future, at their next checkpoint. Does not wait. */
    public void pause() {
        new Holds(desk).place(new Hold.OnJob(id), Hold.Kind.PAUSE);
    }

    /** Lifts the job's hold, and {@linkplain Run#resume resumes} its lead. */
    public Run resume() {
        new Holds(desk).lift(new Hold.OnJob(id));
        Run lead = lead();
        return lead.record().state() == RunState.FINISHED ? carryOn() : lead.resume();
    }

    private Run change(Consumer<BoardEditor> work) {
        desk.store()
                .change(tx -> work.accept(
                        new BoardEditor(new Boards(tx, desk.now()), desk.store().folders(), id)));
        return carryOn();
    }

    /** A desk that lacks the job's model or tools leaves it to one that has them. */
    Run carryOn() {
        RunRecord lead = lead().record();
        if (lead.state() == RunState.FINISHED
                && board().whole().isOpen()
                && desk.equipment().obstacleTo(lead).isEmpty()) {
            return new Run(
                    desk,
                    new Starting(
                                    desk,
                                    Task.ordered(
                                            lead,
                                            requireNonNull(lead.post()),
                                            lead.assignment().task(),
                                            lead.conversation()))
                            .start());
        }
        desk.store()
                .read(tx -> tx.runs().below(lead))
                .forEach(run -> desk.dispatcher().reconsider(run.id()));
        if (lead.state() == RunState.QUEUED) {
            desk.dispatcher().carryOn(lead);
        } else {
            desk.dispatcher().reconsider(lead.id());
        }
        return new Run(desk, lead.id());
    }

    @Override
    public String toString() {
        return "Job " + id;
    }
}
