package dev.deskproof.core.proof;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Course;
import dev.deskproof.core.ticket.Strikes;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A run's ticket as it was read. What is decided from it is stored only if the user has not changed it since. */
record Duty(Stretch stretch, Ticket ticket) {
    void change(Consumer<RunChange> work) {
        stretch.progress().advance(change -> {
            if (change.tx().tickets().get(ticket.id()).equals(ticket)) {
                work.accept(change);
            }
        });
    }

    void move(UnaryOperator<Course> move) {
        change(change -> Boards.of(change).move(ticket, move));
    }

    /** Leaves the ticket, and with it the run, to the user. */
    void block(Block.Kind kind, String cause, String remedy) {
        change(change -> block(change, ticket, new Block(kind, new Problem(cause, remedy))));
    }

    /**
     * Sends the work back to the bot or, after too many failures, to the user.
     *
     * @param failed the titles of what failed
     */
    void strike(List<String> failed, Message.Notice feedback) {
        Strikes strikes = ticket.course().strikes().after(failed);
        change(change -> {
            change.say(feedback);
            Ticket back = ticket.moved(course -> course.sentBack(strikes));
            if (strikes.areOut()) {
                block(
                        change,
                        back,
                        new Block(
                                Block.Kind.FAILED,
                                new Problem(
                                        "After " + strikes.inAll() + " hand-overs this still fails: "
                                                + Tokens.clip(Texts.first(failed, 3), 100),
                                        "Resume to let the bot try again, send it back with advice, or accept it as it is.")));
            } else {
                Boards.of(change).save(back);
            }
        });
    }

    /** Ends the run with a decision, unless something has been said that the bot must hear first. */
    void conclude(Consumer<RunChange> decision) {
        change(change -> {
            if (change.deliverNext()) {
                Boards.of(change).move(ticket, course -> course.sentBack(course.strikes()));
            } else {
                decision.accept(change);
            }
        });
    }

    static void block(RunChange change, Ticket ticket, Block block) {
        Boards.of(change).move(ticket, course -> course.blocked(block));
        change.moveTo(RunState.PAUSED, block.problem());
    }
}
