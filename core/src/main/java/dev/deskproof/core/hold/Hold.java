package dev.deskproof.core.hold;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record that keeps runs from working until the user lifts it. Every wake and every effect checks for one first. */
public record Hold(Scope scope, Kind kind, Instant placed) {
    /** How it halts a run that is working. */
    public enum Kind {
        /** At the next checkpoint, once the current reply or effect is complete. */
        PAUSE,
        /** At once, ending whatever the run has started. */
        STOP
    }

    /** Which runs it holds. */
    public sealed interface Scope {
        default boolean covers(RunRecord run) {
            return around(run).contains(this);
        }
    }

    /** One run, and those that work for it. */
    public record OnRun(RunId run) implements Scope {}

    /** The runs of one conversation, present and future. */
    public record OnConversation(ConversationId conversation) implements Scope {}

    /** The runs of one job, present and future. */
    public record OnJob(JobId job) implements Scope {}

    /** All runs, present and future. */
    public record OnEverything() implements Scope {}

    /** The scopes that a run lies in. */
    public static List<Scope> around(RunRecord run) {
        var scopes = new ArrayList<Scope>(
                List.of(new OnEverything(), new OnConversation(run.conversation()), new OnRun(run.id())));
        Post post = run.post();
        if (post != null) {
            scopes.add(new OnJob(post.job()));
            scopes.add(new OnConversation(post.home()));
            post.above().forEach(above -> scopes.add(new OnRun(above)));
        }
        return scopes;
    }

    /** The state in which this hold leaves a run. */
    public RunState leaves() {
        return kind == Kind.STOP ? RunState.STOPPED : RunState.PAUSED;
    }

    /** Why a run cannot simply be resumed; {@code null} if it can. */
    public @Nullable Problem obstacle() {
        return switch (scope) {
            case OnRun(var run) -> null;
            case OnConversation(var id) ->
                new Problem("Conversation " + id + " is on hold.", "Lift that hold, then resume.");
            case OnJob(var job) -> new Problem("Job " + job + " is on hold.", "Resume the job itself (goal resume).");
            case OnEverything() -> new Problem("Everything is on hold.", "Lift that hold, then resume.");
        };
    }
}
