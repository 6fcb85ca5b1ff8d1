package dev.deskproof.core.stretch;

import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.transcript.MessageId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Gets the bot's next reply, leaving out images that the model refuses. */
public final class Replies {
    private final Progress progress;
    private final ModelCalls model;
    private final Consumer<Problem> onOverflow;

    /** Messages whose images are left out to see whether they were the trouble, and what that was. */
    private final Map<MessageId, Problem> suspected = new LinkedHashMap<>();

    /**
     * Prepares to ask.
     *
     * @param onOverflow told when the server finds the conversation too long
     */
    public Replies(Stretch stretch, Consumer<Problem> onOverflow) {
        this.progress = stretch.progress();
        this.model = stretch.model();
        this.onOverflow = onOverflow;
    }

    /** The reply, not yet stored. Empty if there is none; the run has then been moved on, or is to be asked again. */
    public Optional<Message.Reply> next() {
        switch (model.turn()) {
            case ModelCalls.Answer.Given(var reply) -> {
                keepImagesWithheld();
                return Optional.of(withoutUnsafeCalls(reply));
            }
            case ModelCalls.Answer.Refused(var problem, var tooLong) when tooLong -> onOverflow.accept(problem);
            case ModelCalls.Answer.Refused refused -> suspectImages(refused.problem());
            case ModelCalls.Answer.None() -> {}
        }
        return Optional.empty();
    }

    private static Message.Reply withoutUnsafeCalls(Message.Reply reply) {
        return reply.ending() == Message.Ending.COMPLETE
                ? reply
                : new Message.Reply(reply.text(), reply.reasoning(), List.of(), reply.ending(), reply.usage(), null);
    }

    private void suspectImages(Problem problem) {
        List<MessageId> suspects = progress.window()
                .imagesToSuspect(
                        suspected.keySet(),
                        problem.cause().toLowerCase(Locale.ROOT).contains("image"));
        suspects.forEach(id -> suspected.put(id, problem));
        if (suspects.isEmpty()) {
            model.fail(problem);
        } else {
            progress.window().reload(suspected.keySet());
        }
    }

    /** The model answered without them, so they were the trouble. */
    private void keepImagesWithheld() {
        if (!suspected.isEmpty()) {
            progress.change(change -> {
                suspected.keySet().forEach(change.tx().transcripts()::withholdImages);
                change.journal(new RunEvent.ImagesWithheld(
                        suspected.values().iterator().next().cause()));
            });
            suspected.clear();
        }
    }
}
