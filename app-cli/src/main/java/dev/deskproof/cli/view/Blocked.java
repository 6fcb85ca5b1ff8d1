package dev.deskproof.cli.view;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Brief;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import java.util.Optional;

/** Which answers are worth suggesting for a blocked ticket. */
public record Blocked(Deskproof desk, Ticket ticket) {
    /** Whether there is anything to accept: a hand-over, or work of the user's own. */
    public boolean hasWork() {
        return ticket.course().round() > 0 || ticket.brief().maker().equals(Brief.USER);
    }

    /** Whether a bot has worked on it, so that it can be sent back. */
    public boolean takesAdvice() {
        return ticket.course().round() > 0 || is(Block.Kind.STUCK);
    }

    /** The check that blocks it by not running. */
    public Optional<Criterion> unrunnable() {
        if (!is(Block.Kind.CANNOT_CHECK)) {
            return Optional.empty();
        }
        Optional<HandOver> last = desk
                .jobs()
                .get(ticket.id().job())
                .handOvers(ticket.id().number())
                .reversed()
                .stream()
                .findFirst();
        return ticket.criteria().stream()
                .filter(criterion -> last.isEmpty()
                        ? criterion.before() == CheckResult.Status.ERROR
                        : last.get()
                                .resultOf(criterion.check(), CheckResult.Occasion.HAND_OVER)
                                .filter(result -> result.status() == CheckResult.Status.ERROR)
                                .isPresent())
                .findFirst();
    }

    private boolean is(Block.Kind kind) {
        return ticket.block().filter(block -> block.kind() == kind).isPresent();
    }
}
