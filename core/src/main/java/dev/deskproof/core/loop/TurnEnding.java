package dev.deskproof.core.loop;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import java.util.Optional;

/** Decides what a reply without calls means. The model proposes to finish; the program may send it back. */
final class TurnEnding {
    private static final int MOST_RETURNS_IN_A_ROW = 3;

    /** Why the run cannot finish, and where it is left if the model will not mend that. */
    private record Objection(Message.Notice toModel, RunState lastResort, Problem toUser) {}

    private final TypedAnswers answers;
    private int returns;

    TurnEnding(TypedAnswers answers) {
        this.answers = answers;
    }

    /** The model went back to work. */
    void reset() {
        returns = 0;
    }

    void conclude(Progress progress, Message.Reply reply) {
        Optional<Objection> objection = objectionTo(reply, progress.run());
        returns = objection.isPresent() ? returns + 1 : 0;
        boolean givenUp = returns > MOST_RETURNS_IN_A_ROW || reply.ending() == Message.Ending.REFUSED;
        progress.change(change -> {
            if (!reply.text().isBlank()) {
                change.say(reply);
            }
            if (objection.isPresent()) {
                change.say(objection.get().toModel());
                if (givenUp) {
                    change.moveTo(objection.get().lastResort(), objection.get().toUser());
                }
            } else if (!change.deliverSteering() && !deliverNextQueued(change)) {
                change.liftOwnHold();
                change.moveTo(RunState.FINISHED, null);
            }
            Checkpoint.pass(change);
        });
    }

    private static boolean deliverNextQueued(RunChange change) {
        return change.deliver(change.tx().inbox().waiting(change.run().conversation()).stream()
                .limit(1)
                .toList());
    }

    private Optional<Objection> objectionTo(Message.Reply reply, RunRecord run) {
        if (reply.ending() == Message.Ending.REFUSED) {
            return failure(
                    Say.REPLY_REFUSED.notice(),
                    "The model or its provider declined to answer.",
                    "Reword the task, or use another model.");
        }
        if (reply.ending() == Message.Ending.TRUNCATED) {
            return failure(
                    Say.REPLY_TRUNCATED.notice(),
                    "The model's replies keep hitting their length limit.",
                    "Raise max-output-tokens or the server's context size, then retry.");
        }
        if (reply.text().isBlank()) {
            return failure(
                    Say.REPLY_EMPTY.notice(), "The model keeps sending empty replies.", "Retry, or use another model.");
        }
        if (!run.plan().open().isEmpty()) {
            String items = run.plan().open().stream().map(Plan.Item::text).collect(joining("; "));
            return Optional.of(new Objection(
                    Say.PLAN_OPEN.notice(items),
                    RunState.PAUSED,
                    new Problem(
                            "The bot keeps ending its turn with its plan unfinished: " + items + ".",
                            "Steer it, then resume.")));
        }
        ResultType type = run.assignment().resultType();
        String faults = type == null ? "" : answers.faults(reply.text(), type);
        return faults.isEmpty()
                ? Optional.empty()
                : failure(
                        Say.RESULT_WRONG.notice(faults),
                        "The answer does not fit the result type: " + faults + ".",
                        "Retry, or use another model.");
    }

    private static Optional<Objection> failure(Message.Notice toModel, String cause, String remedy) {
        return Optional.of(new Objection(toModel, RunState.FAILED, new Problem(cause, remedy)));
    }
}
