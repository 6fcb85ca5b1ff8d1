package dev.deskproof.core.board;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.ledger.Requirement;
import dev.deskproof.core.orders.Binding;
import dev.deskproof.core.orders.Orders;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Course;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What the user can do to a job's board, inside one transaction. */
public record BoardEditor(Boards boards, Folders folders, JobId job) {
    public void accept(int number, String by) {
        Ticket ticket = ticket(number);
        if (ticket.state() == TicketState.APPROVED) {
            throw new ProblemException(name(ticket) + " is approved already.", "Nothing was changed.");
        }
        boolean handedOver =
                ticket.course().round() > 0 || ticket.brief().maker().equals(Brief.USER);
        if (!ticket.course().resting() && (ticket.block().isEmpty() || !handedOver || ticket.awaitsPieces())) {
            List<Integer> blocked = board().pieces().stream()
                    .filter(piece -> piece.block().isPresent())
                    .map(piece -> piece.id().number())
                    .toList();
            throw new ProblemException(
                    name(ticket) + " has no work that waits for you.",
                    blocked.isEmpty() || number > 0
                            ? "Let it be handed over first, or drop it."
                            : "These tickets do: " + Texts.first(blocked, 10) + ".");
        }
        if (ticket.block().isPresent()
                && Optional.ofNullable(ticket.run())
                        .filter(run -> tx().inbox().waiting(tx().runs().get(run).conversation()).stream()
                                .anyMatch(QueuedMessage::isWords))
                        .isPresent()) {
            throw new ProblemException(
                    "The bot has not yet read a message of yours.", "Resume it, or take the message back.");
        }
        boards.approve(ticket, Verdict.ACCEPTED, by);
        boards.release(ticket);
        wakeLead();
    }

    public void sendBack(int number, String reason, String by) {
        Ticket ticket = ticket(number);
        RunId maker = ticket.run();
        if (maker == null || ticket.state() == TicketState.DROPPED) {
            throw new ProblemException(name(ticket) + " has no work to send back.", "Edit it, or add another.");
        }
        requireFree();
        boards.reopen(ticket);
        RunChange.load(tx(), boards.now(), maker).queue(reason, QueuedMessage.Delivery.NEXT_STEP);
        if (reason.length() <= Requirement.LONGEST) {
            entries()
                    .add(
                            new Requirement(
                                    Requirement.Id.NEW,
                                    reason,
                                    null,
                                    new Requirement.OnTicket(ticket.id()),
                                    null,
                                    Requirement.Status.PROPOSED,
                                    by,
                                    boards.now()),
                            board().whole().run(),
                            false);
        }
        wakeLead();
    }

    public void drop(int number, String by) {
        Ticket ticket = ticket(number);
        List<Ticket> dropped = number > 0
                ? List.of(ticket)
                : board().tickets().reversed().stream()
                        .filter(one -> one.isOpen() || one.id().isWhole())
                        .toList();
        dropped.forEach(one -> boards.move(one, course -> course.dropped(by)));
        RunRecord lead = lead();
        Binding.around(tx(), lead, folders).stream()
                .filter(entry -> number == 0
                        && (entry.isInForce() || entry.status() == Requirement.Status.PROPOSED)
                        && entry.scope().ofJob().equals(Optional.of(job)))
                .forEach(entry -> entries().retire(entry, Requirement.Status.RETIRED, by));
        if (number == 0) {
            tx().holds()
                    .remove(new Hold.OnJob(job))
                    .ifPresent(hold -> tx().journal().append(boards.now(), null, new RunEvent.HoldLifted(hold)));
        } else {
            wakeLead();
        }
        Optional.ofNullable(ticket.run())
                .map(tx().runs()::get)
                .ifPresent(run -> tx().runs().withThoseBelow(run).forEach(one -> end(one, by)));
    }

    /** A run at work is halted by its owner. */
    private void end(RunRecord run, String by) {
        RunChange change = RunChange.load(tx(), boards.now(), run.id());
        if (run.state() == RunState.RUNNING) {
            var hold = new Hold(new Hold.OnRun(run.id()), Hold.Kind.STOP, boards.now());
            tx().holds().put(hold);
            change.journal(new RunEvent.HoldPlaced(hold));
        } else if (run.state() != RunState.FINISHED) {
            Recovery.abandon(change, "Its ticket was dropped.", by);
        }
    }

    public void add(Brief brief, List<Check> checks) {
        requireFree();
        boards.add(List.of(Ticket.of(board().nextId(), brief)
                .checkedBy(checks.stream().map(Criterion::ofUser).toList())));
        wakeLead();
    }

    public void edit(int number, UnaryOperator<Brief> edit) {
        Ticket ticket = ticket(number);
        if (!ticket.isOpen()) {
            throw new ProblemException(name(ticket) + " is closed.", "Send it back first, or add another.");
        }
        Ticket edited = ticket.with(edit.apply(ticket.brief()));
        board().with(List.of(edited));
        boards.save(edited);
        boolean waitsForTheWrongOne =
                !edited.brief().maker().equals(ticket.brief().maker())
                        || !Objects.equals(
                                edited.brief().reviewer(), ticket.brief().reviewer())
                        || edited.brief().sample() != ticket.brief().sample();
        if (waitsForTheWrongOne
                && edited.block()
                        .filter(block -> block.kind() == Block.Kind.ACCEPTANCE || block.kind() == Block.Kind.SAMPLE)
                        .isPresent()) {
            examineAgain(edited);
        } else {
            tell(edited);
        }
        wakeLead();
    }

    public void recheck(int number, UnaryOperator<Ticket> otherChecks) {
        Ticket before = ticket(number);
        if (before.state() == TicketState.DROPPED) {
            throw new ProblemException(name(before) + " was dropped.", "Start the work anew.");
        }
        requireFree();
        Ticket ticket = boards.save(otherChecks.apply(before));
        if (Set.of(TicketState.TODO, TicketState.DOING, TicketState.REWORK).contains(ticket.state())) {
            tell(ticket);
        } else {
            examineAgain(ticket);
        }
        wakeLead();
    }

    /** The whole job's answer stands, so it is handed over again with no model call. */
    private void examineAgain(Ticket ticket) {
        if (!ticket.id().isWhole() || ticket.course().round() == 0 || ticket.awaitsPieces()) {
            boards.reopen(ticket);
            return;
        }
        boards.move(ticket, Course::submitted);
        RunChange lead = RunChange.load(tx(), boards.now(), lead().id());
        if (lead.run().state() == RunState.FINISHED
                && latestRun().id().equals(lead.run().id())) {
            lead.moveTo(RunState.QUEUED, null);
        }
    }

    private void tell(Ticket ticket) {
        Optional.ofNullable(ticket.run())
                .map(tx().runs()::get)
                .filter(run -> run.state() != RunState.FINISHED)
                .ifPresent(run -> tx().inbox()
                        .tell(run.conversation(), Say.ORDERS_CHANGED.notice(new Orders(tx(), run, folders).text())));
    }

    /** More work needs the job's conversation, which may have gone on to something else. */
    private void requireFree() {
        RunRecord latest = latestRun();
        boolean busy = !latest.state().hasEnded()
                || latest.making()
                        .filter(its -> tx().tickets().get(its).isOpen())
                        .isPresent();
        if (!latest.id().equals(lead().id()) && busy) {
            throw new ProblemException(
                    "Run " + latest.id() + " is using this job's conversation.",
                    "Let it finish first, or drop its job.");
        }
    }

    private void wakeLead() {
        boards.wake(List.of(lead().id()));
    }

    private RunRecord latestRun() {
        return tx().runs().latestIn(lead().conversation()).orElseThrow();
    }

    private RunRecord lead() {
        return tx().runs().get(requireNonNull(tx().tickets().get(job.whole()).run()));
    }

    private Ticket ticket(int number) {
        return board().get(number);
    }

    private Board board() {
        return tx().tickets().boardOf(job);
    }

    private Entries entries() {
        return new Entries(tx(), boards.now(), folders);
    }

    private Transaction tx() {
        return boards.tx();
    }

    private static String name(Ticket ticket) {
        return ticket.id().isWhole()
                ? "Job " + ticket.id().job()
                : "Ticket " + ticket.id().number();
    }
}
