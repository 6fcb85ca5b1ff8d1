package dev.deskproof.core.toolbox;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.board.Boards;
import dev.deskproof.core.board.Founding;
import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.orders.Orders;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import java.util.ArrayList;
import java.util.List;

/** Splits the goal into tickets, or shows those that there are. A bot can add to the board, never take from it. */
final class TicketsTool extends OwnTool {
    TicketsTool() {
        super("tickets", "working");
    }

    @Override
    public boolean runsAlone() {
        return true;
    }

    @Override
    Proposal propose(Json.Obj arguments, OwnContext context) {
        int added = arguments.get("add").items().size();
        Board board = context.read((tx, run) -> {
            Post post = run.post();
            if (added > 0 && !run.above().isEmpty()) {
                throw new ProblemException(
                        "Only the bot that leads the job can add tickets.",
                        "Do your own ticket, and say in your answer what else is needed.");
            }
            Board before = post == null
                    ? new Board(List.of(Ticket.of(
                            JobId.fresh().whole(),
                            Brief.forGoal(run.assignment().task()))))
                    : tx.tickets().boardOf(post.job());
            return added == 0
                    ? before
                    : before.with(pieces(arguments, before.nextId())).sampled();
        });
        String listing = board.pieces().isEmpty()
                ? Say.NO_TICKETS.with()
                : board.pieces().stream().map(Orders::line).collect(joining("\n"));
        return new Proposal(
                Action.reading(added == 0 ? "the board" : "add " + Texts.count(added, "ticket")),
                () -> ToolResult.of(listing));
    }

    @Override
    public void apply(RunChange change, Json arguments) {
        if (!arguments.get("add").items().isEmpty()) {
            Boards boards = Boards.of(change);
            JobId job = change.run()
                    .making()
                    .map(TicketId::job)
                    .orElseGet(() -> Founding.late(
                                    change,
                                    change.tx().jobs().remembered(change.run().workspace()))
                            .id()
                            .job());
            boards.add(pieces(arguments, change.tx().tickets().boardOf(job).nextId()));
        }
    }

    private static List<Ticket> pieces(Json arguments, TicketId first) {
        var pieces = new ArrayList<Ticket>();
        for (Json piece : arguments.get("add").items()) {
            pieces.add(Ticket.of(first.job().ticket(first.number() + pieces.size()), Brief.from(piece))
                    .checkedBy(piece.get("checks").each(check -> Criterion.ofBot(Check.from(check)))));
        }
        return pieces;
    }
}
