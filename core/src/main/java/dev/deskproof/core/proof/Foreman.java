package dev.deskproof.core.proof;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.orders.Orders;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.stretch.Checkpoint;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Ticket;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Has a job's pieces made, each in a run of its own, and calls no model. They share a workspace, so one begins only while
 * no other is at work; one that waits holds up only those that follow it.
 */
record Foreman(Stretch stretch) {
    private static final int SUMMARY_TOKENS = 600;

    private record Sight(Board board, List<RunRecord> runs, boolean held) {}

    boolean take() {
        if (stretch.tracking().isOpen()) {
            // The pieces' changes must not be mixed up with those of this run's background commands.
            stretch.bench().clear();
            stretch.tracking().end();
            return true;
        }
        Sight sight = stretch.progress().read(this::look);
        Board board = sight.board();
        var overseeing = new Overseeing(stretch, sight.runs());
        Optional<Ticket> next = sight.held() || sight.runs().stream().anyMatch(run -> holdsUpAll(run, board))
                ? Optional.empty()
                : board.pieces().stream()
                        .filter(piece -> isUntaken(piece, sight.runs()) && board.isReady(piece))
                        .findFirst();
        Predicate<RunChange> current = change ->
                change.tx().tickets().boardOf(board.whole().id().job()).equals(board);
        if (next.isPresent()) {
            start(next.get());
        } else if (sight.runs().stream().anyMatch(run -> run.standing().goesOnByItself())) {
            overseeing.await();
        } else if (sight.held()) {
            stretch.progress().change(Checkpoint::pass);
        } else if (owesAnswer(sight)) {
            return false;
        } else if (board.pieces().stream().anyMatch(Ticket::isOpen)) {
            overseeing.restWith(
                    current,
                    board.pieces().stream()
                            .filter(piece -> piece.block().isPresent())
                            .toList());
        } else {
            stretch.progress().advance(change -> report(change, board, current));
        }
        return true;
    }

    /** The board, and this run's own runs that are at work or have an open piece. */
    private Sight look(Transaction tx) {
        Board board = tx.tickets().boardOf(requireNonNull(stretch.run().post()).job());
        List<RunRecord> runs = tx.runs().below(stretch.run()).stream()
                .filter(run -> run.state() != RunState.FINISHED)
                .filter(run -> run.making()
                        .map(id -> board.get(id.number()))
                        .filter(piece -> run.id().equals(piece.run())
                                && (piece.isOpen() || run.state().isUnderWay()))
                        .isPresent())
                .toList();
        return new Sight(board, runs, !tx.holds().covering(stretch.run()).isEmpty());
    }

    /** The user has written to a job in which no piece could take their words, so its own bot replies. */
    private boolean owesAnswer(Sight sight) {
        RunRecord lead = stretch.run();
        return stretch.progress().window().owesAnswer()
                && stretch.progress()
                        .read(tx -> tx.runs().below(lead).isEmpty()
                                && !tx.jobs()
                                        .get(sight.board().whole().id().job())
                                        .goal()
                                        .equals(lead.assignment().task()));
    }

    /** A failed model, a spent budget or a full disk would meet the next piece too. */
    private static boolean holdsUpAll(RunRecord run, Board board) {
        boolean blocked = board.get(run.making().orElseThrow().number()).block().isPresent();
        return run.state().isUnderWay()
                || run.standing().failedAttempts() > 0
                || run.state() == RunState.FAILED
                || (run.state() == RunState.PAUSED && !blocked && run.standing().reason() != null);
    }

    private static boolean isUntaken(Ticket piece, List<RunRecord> runs) {
        return piece.isOpen()
                && piece.block().isEmpty()
                && runs.stream().noneMatch(run -> run.id().equals(piece.run()));
    }

    private void start(Ticket piece) {
        if (piece.brief().maker().equals(Brief.USER)) {
            var block = new Block(
                    Block.Kind.ACCEPTANCE,
                    new Problem("This one is yours to do: " + piece.brief().title(), "Accept it once it is done."));
            new Duty(stretch, piece).move(course -> course.blocked(block));
            return;
        }
        RunRecord lead = stretch.run();
        ConversationId earlier = Optional.ofNullable(piece.run())
                .map(run -> stretch.progress().read(tx -> tx.runs().get(run)).conversation())
                .orElse(null);
        stretch.crew()
                .start(
                        lead,
                        requireNonNull(lead.post()).below(lead.id(), piece.id(), Post.Role.MAKER),
                        piece.brief().title(),
                        earlier);
    }

    private void report(RunChange change, Board board, Predicate<RunChange> current) {
        if (current.test(change)) {
            change.tx().runs().below(change.run()).stream()
                    .filter(run -> run.state() == RunState.STOPPED)
                    .forEach(dropped -> Recovery.finish(RunChange.load(change.tx(), change.now(), dropped.id())));
            int each = Math.min(
                    SUMMARY_TOKENS,
                    stretch.model().window() / 8 / board.pieces().size());
            change.tx().tickets().save(board.whole().awaitingPieces(false));
            change.say(Say.PIECES_DONE.notice(board.pieces().stream()
                            .map(piece -> Orders.outcome(change.tx(), piece, each))
                            .collect(joining("\n\n"))
                    + ("\n\n" + new Orders(change.tx(), change.run(), stretch.folders()).wordsElsewhere())
                            .stripTrailing()));
        }
    }
}
