package dev.deskproof.tools.checks;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Proposes a check that only reads files. It gets a thread of its own, which can be left behind if it never ends. */
record Reading(Check check, Duration timeout) {
    /** Java matches a repeated group by recursion. */
    private static final long STACK_BYTES = 32L << 20;

    /** Returns what it found if the check passes. */
    @FunctionalInterface
    interface Test {
        String run() throws IOException, Shortfall;
    }

    Proposal of(Test test) {
        return new Proposal(Action.reading(check.title()), () -> {
            var task = new FutureTask<>(test::run);
            Thread.ofPlatform()
                    .daemon()
                    .name("deskproof-check")
                    .stackSize(STACK_BYTES)
                    .start(task);
            try {
                return ToolResult.of(task.get(timeout.toMillis(), TimeUnit.MILLISECONDS));
            } catch (ExecutionException e) {
                return judge(requireNonNull(e.getCause()));
            } catch (TimeoutException e) {
                throw new ProblemException(
                        "The check gave no answer within " + timeout.toSeconds() + " s.",
                        "Simplify its pattern or schema, or give it longer.");
            } finally {
                task.cancel(true);
            }
        });
    }

    private static ToolResult judge(Throwable thrown) {
        return switch (thrown) {
            case Shortfall shortfall -> ToolResult.failure(String.valueOf(shortfall.getMessage()));
            case IOException failure -> throw cannotRun(failure);
            case RuntimeException unchecked -> throw unchecked;
            default -> throw new IllegalStateException(thrown);
        };
    }

    static ProblemException cannotRun(IOException failure) {
        return new ProblemException(
                new Problem("The check could not run (" + failure + ").", "Repair what is named, then try again."),
                failure);
    }
}
