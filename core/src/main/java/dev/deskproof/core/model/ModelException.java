package dev.deskproof.core.model;

import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failed attempt at a reply. Its kind tells the run what to do next. */
public final class ModelException extends ProblemException {
    /** What would help. */
    public enum Kind {
        /** Time: a cut or stalled stream, an overloaded server, a rate limit. The run tries again. */
        TRANSIENT,
        /** Nothing answers at the address. The run tries again, but gives up sooner. */
        UNREACHABLE,
        /** A shorter conversation. */
        TOO_LONG,
        /** Different content. If the request had images, the run tries again with notes in their place. */
        REJECTED,
        /** The user: a wrong key or model name, or no credit. */
        FATAL
    }

    private final Kind kind;
    private final @Nullable Duration retryAfter;

    public ModelException(Kind kind, Problem problem) {
        this(kind, problem, null, null);
    }

    public ModelException(Kind kind, Problem problem, @Nullable Duration retryAfter, @Nullable Throwable source) {
        super(problem, source);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }

    public Kind kind() {
        return kind;
    }

    /** How long the server asked to be left alone. */
    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
