package dev.deskproof.core.proof;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.board.Posts;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.Step;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Course;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.Optional;

/** Does whatever the state of a run's ticket asks of the program. */
public record TicketWork(Stretch stretch) implements Step {
    @Override
    public boolean take() {
        Progress progress = stretch.progress();
        if (stretch.run().isReview() && !progress.read(tx -> Posts.isWanted(tx, stretch.run()))) {
            progress.change(Recovery::finish);
            return true;
        }
        Ticket ticket = stretch.run()
                .making()
                .map(id -> progress.read(tx -> tx.tickets().get(id)))
                .orElse(null);
        if (ticket == null) {
            return false;
        }
        var duty = new Duty(stretch, ticket);
        if (!ticket.isOpen() || !stretch.run().id().equals(ticket.run())) {
            duty.change(Recovery::finish);
            return true;
        }
        switch (ticket.state()) {
            case TODO -> new Preparation(duty).take();
            case REWORK -> {
                if (new Pinning(duty).isDone()) {
                    duty.move(Course::begun);
                }
            }
            case DOING -> {
                return ticket.awaitsPieces() && new Foreman(stretch).take();
            }
            case SUBMITTED, IN_REVIEW -> judge(duty);
            case BLOCKED -> rest(duty);
            case APPROVED, DROPPED -> throw new IllegalStateException("A closed ticket counts as open");
        }
        return true;
    }

    /** The bot has ended its turn on its ticket, which hands it over. */
    public static void submit(RunChange change, TicketId id) {
        Ticket ticket = change.tx().tickets().get(id);
        if (ticket.state() == TicketState.DOING && !ticket.awaitsPieces()) {
            Boards.of(change).move(ticket, Course::submitted);
        }
    }

    /** Pauses a run that cannot get on, and blocks its ticket so that the job's others can. */
    public static void giveUp(RunChange change, Problem problem) {
        change.run()
                .making()
                .map(change.tx().tickets()::get)
                .filter(Ticket::isOpen)
                .ifPresentOrElse(
                        ticket -> Duty.block(change, ticket, new Block(Block.Kind.STUCK, problem)),
                        () -> change.moveTo(RunState.PAUSED, problem));
    }

    /** Words that the user has said to a blocked ticket send it back. */
    private void rest(Duty duty) {
        if (stretch.progress().window().hasUnreadWords()
                && duty.ticket().course().round() > 0) {
            duty.move(Course::reopened);
        } else {
            duty.change(change -> change.moveTo(
                    RunState.PAUSED, duty.ticket().block().orElseThrow().problem()));
        }
    }

    private void judge(Duty duty) {
        Optional<String> answer = stretch.progress().window().answer();
        if (answer.isEmpty()) {
            // Something has been said since the hand-over, which may change what "done" is.
            duty.move(course -> course.sentBack(course.strikes()));
        } else if (duty.ticket().state() == TicketState.SUBMITTED) {
            new Examination(duty, answer.get()).take();
        } else {
            new Judgement(duty).take();
        }
    }
}
