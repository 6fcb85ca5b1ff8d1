package dev.deskproof.core.run;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.plan.Plan;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run as it was stored at one moment.
 *
 * @param post {@code null} unless it works on a job
 * @param waiting {@code null} unless its bot has asked to be woken
 */
public record RunRecord(
        RunId id,
        ConversationId conversation,
        Instant created,
        Assignment assignment,
        Profile profile,
        Standing standing,
        Plan plan,
        @Nullable Post post,
        @Nullable Wait waiting) {
    public RunState state() {
        return standing.state();
    }

    public Path workspace() {
        return assignment.workspace();
    }

    /** The runs that it works for, the one that the user started first. */
    public List<RunId> above() {
        return post == null ? List.of() : post.above();
    }

    /** The run that the user started: this one, or the first that it works for. */
    public RunId lead() {
        return above().isEmpty() ? id : above().getFirst();
    }

    /** The conversation in which the user speaks. */
    public ConversationId home() {
        return post == null ? conversation : post.home();
    }

    /** The ticket that it makes. */
    public Optional<TicketId> making() {
        return post == null || post.role() != Post.Role.MAKER ? Optional.empty() : Optional.of(post.ticket());
    }

    public boolean isReview() {
        return post != null && post.role() == Post.Role.REVIEWER;
    }

    public RunRecord with(Assignment other) {
        return new RunRecord(id, conversation, created, other, profile, standing, plan, post, waiting);
    }

    public RunRecord with(Profile other) {
        return new RunRecord(id, conversation, created, assignment, other, standing, plan, post, waiting);
    }

    public RunRecord with(Standing other) {
        return new RunRecord(id, conversation, created, assignment, profile, other, plan, post, waiting);
    }

    public RunRecord with(Plan other) {
        return new RunRecord(id, conversation, created, assignment, profile, standing, other, post, waiting);
    }

    public RunRecord with(Post other) {
        return new RunRecord(id, conversation, created, assignment, profile, standing, plan, other, waiting);
    }

    public RunRecord waitingFor(@Nullable Wait other) {
        return new RunRecord(id, conversation, created, assignment, profile, standing, plan, post, other);
    }
}
