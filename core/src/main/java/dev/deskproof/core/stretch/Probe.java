package dev.deskproof.core.stretch;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelContext;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.problem.ProblemException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A model call that belongs to no run and carries nothing of the user's. */
public final class Probe extends ScopedContext implements ModelContext {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Probe(Equipment equipment, RunScope scope) {
        super(equipment, scope);
    }

    /**
     * Returns if the model answers.
     *
     * @throws ProblemException if it does not
     */
    public static void ask(Equipment equipment, Model model) {
        var request = new ModelRequest("Answer in one word.", List.of(), List.of(new Message.User("Ready?")));
        var workers = new Workers();
        CompletableFuture.delayedExecutor(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .execute(workers::cancel);
        try (var scope = new RunScope()) {
            Callable<Message.Reply> call = () -> model.answer(request, new Probe(equipment, scope));
            switch (workers.run(List.of(call)).getFirst()) {
                case Workers.Attempt.Returned<Message.Reply>(var reply) -> {}
                case Workers.Attempt.Threw<Message.Reply>(ProblemException failure) -> throw failure;
                case Workers.Attempt.Threw<Message.Reply>(var bug) ->
                    throw new ProblemException("The model's adapter failed: " + bug + ".", "Mend the adapter.");
                case Workers.Attempt.CutOff<Message.Reply> cutOff ->
                    throw new ProblemException(
                            model.endpoint() + " did not answer within " + PATIENCE.toSeconds() + " s.",
                            "If it is still loading, try again.");
            }
        }
    }

    @Override
    public void text(String piece) {}

    @Override
    public void reasoning(String piece) {}
}
