package dev.deskproof.core.loop;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.proof.Evidence;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.stretch.Checkpoint;
import dev.deskproof.core.stretch.Stretch;
import java.util.Optional;

/** Decides what a reply without calls means. The model proposes to end its turn; the program may send it back. */
final class TurnEnding {
    private static final int MOST_RETURNS_IN_A_ROW = 3;

    /** Why the turn cannot end, and where the run is left if the model will not mend that. */
    private record Objection(Message.Notice toModel, RunState lastResort, Problem toUser) {}

    private final Stretch stretch;
    private int returns;
    private int claimsQuestionedAt = -1;

    TurnEnding(Stretch stretch) {
        this.stretch = stretch;
    }

    /** The model went back to work. */
    void reset() {
        returns = 0;
    }

    void conclude(Message.Reply reply) {
        Optional<Objection> objection = objectionTo(reply, stretch.run());
        Optional<Message.Notice> sentBack = objection.map(Objection::toModel).or(() -> questionClaims(reply));
        returns = objection.isPresent() ? returns + 1 : 0;
        boolean givenUp = returns > MOST_RETURNS_IN_A_ROW || reply.ending() == Message.Ending.REFUSED;
        stretch.progress().change(change -> {
            if (!reply.text().isBlank()) {
                change.say(reply);
            }
            sentBack.ifPresent(change::say);
            objection.filter(last -> givenUp).ifPresent(last -> change.moveTo(last.lastResort(), last.toUser()));
            // An answer that stands goes on to the run's end even under a pause, which would only delay it.
            if (sentBack.isPresent() || change.deliverNext()) {
                Checkpoint.pass(change);
            }
        });
    }

    /** Once for each thing that the user says, since the closing check can be wrong. */
    private Optional<Message.Notice> questionClaims(Message.Reply reply) {
        int heard = stretch.progress().window().wordsHeard();
        Optional<Message.Notice> question = claimsQuestionedAt == heard
                ? Optional.empty()
                : new ClosingCheck(stretch.progress()).question(reply.text());
        claimsQuestionedAt = question.isPresent() ? heard : claimsQuestionedAt;
        return question;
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
        if (run.waiting() != null) {
            return Optional.empty();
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
        String faults = type == null ? "" : stretch.equipment().answers().faults(reply.text(), type);
        if (!faults.isEmpty()) {
            return failure(
                    Say.RESULT_WRONG.notice(faults),
                    "The answer does not fit the result type: " + faults + ".",
                    "Retry, or use another model.");
        }
        String untraced = run.isReview() ? new Evidence(stretch.equipment(), run).faults(reply.text()) : "";
        return untraced.isEmpty()
                ? Optional.empty()
                : failure(
                        Say.EVIDENCE_WRONG.notice(untraced),
                        "The reviewer gives no evidence that can be traced: " + untraced + ".",
                        "Retry, or use another model for reviews.");
    }

    private static Optional<Objection> failure(Message.Notice toModel, String cause, String remedy) {
        return Optional.of(new Objection(toModel, RunState.FAILED, new Problem(cause, remedy)));
    }
}
