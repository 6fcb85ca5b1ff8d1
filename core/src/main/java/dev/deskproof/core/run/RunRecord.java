package dev.deskproof.core.run;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.plan.Plan;
import java.time.Instant;

/** A run as it was stored at one moment. */
public record RunRecord(
        RunId id,
        ConversationId conversation,
        Instant created,
        Assignment assignment,
        Profile profile,
        Standing standing,
        Plan plan) {

    public RunState state() {
        return standing.state();
    }

    public RunRecord with(Assignment other) {
        return new RunRecord(id, conversation, created, other, profile, standing, plan);
    }

    public RunRecord with(Profile other) {
        return new RunRecord(id, conversation, created, assignment, other, standing, plan);
    }

    public RunRecord with(Standing other) {
        return new RunRecord(id, conversation, created, assignment, profile, other, plan);
    }

    public RunRecord with(Plan other) {
        return new RunRecord(id, conversation, created, assignment, profile, standing, other);
    }
}
