package dev.deskproof.core.loop;

import dev.deskproof.core.compaction.Compaction;
import dev.deskproof.core.proof.TicketWork;
import dev.deskproof.core.stretch.Calls;
import dev.deskproof.core.stretch.Replies;
import dev.deskproof.core.stretch.Step;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.stretch.Tracking;
import java.util.List;

/** The order of a run's steps. The model gets a turn only when the program has nothing to do. */
final class Engine {
    private final Calls calls;
    private final Tracking tracking;
    private final Compaction compaction;
    private final Replies replies;
    private final TurnEnding ending;
    private final List<Step> steps;

    Engine(Stretch stretch) {
        this.calls = stretch.calls();
        this.tracking = stretch.tracking();
        this.compaction = new Compaction(stretch);
        this.replies = new Replies(stretch, compaction::overflowed);
        this.ending = new TurnEnding(stretch);
        this.steps = List.of(
                calls::carryOn,
                new Scribe(stretch),
                new TicketWork(stretch),
                new Waiting(stretch),
                calls::withdrawErrands,
                new Finishing(stretch),
                new Repetition(stretch.progress()),
                compaction);
    }

    /** Does the next thing. */
    void advance() {
        for (Step step : steps) {
            if (step.take()) {
                return;
            }
        }
        tracking.letTimePass();
        replies.next().ifPresent(reply -> {
            compaction.fitted();
            if (reply.calls().isEmpty()) {
                ending.conclude(reply);
            } else {
                ending.reset();
                calls.begin(reply);
            }
        });
    }
}
