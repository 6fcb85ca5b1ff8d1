package dev.deskproof.core.problem;

import org.jspecify.annotations.Nullable;

/** A request that cannot be met, as opposed to a bug. Its message is fit to show as it is. */
public class ProblemException extends RuntimeException {
    private final transient Problem problem;

    public ProblemException(String cause, String remedy) {
        this(new Problem(cause, remedy), null);
    }

    public ProblemException(Problem problem, @Nullable Throwable source) {
        super(problem.toString(), source);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
