package dev.deskproof.core;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Pins;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.proof.Evidence;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out the record of a task's run. */
record Drafting(Desk desk, Task task) {
    /** The run, with the limits and caller values of the one that it is like, if any. */
    RunRecord draft(RunId id, ConversationId conversation, Path workspace, Model model, @Nullable RunRecord like) {
        Profile inherited = like == null
                ? Profile.of(task.mode()
                        .orElseGet(() -> desk.equipment().settingsIn(workspace).mode()))
                : like.profile();
        Profile profile = inherited
                .withMode(task.mode().orElse(inherited.mode()))
                .plusRoots(task.roots().stream().map(this::readable).toList())
                .plusHosts(task.hosts());
        var caller = new HashMap<>(like == null ? Map.of() : like.assignment().caller());
        caller.putAll(task.caller());
        var assignment = new Assignment(
                workspace,
                task.text(),
                task.key().orElse(null),
                caller,
                task.resultType()
                        .map(desk.equipment().answers()::typeFor)
                        .or(() -> task.original()
                                .map(original -> original.run().assignment().resultType()))
                        .or(() -> task.order().map(this::resultTypeFor))
                        .orElse(null),
                model.endpoint(),
                task.order()
                        .map(order -> order.starter().assignment().tools())
                        .orElseGet(desk.equipment().toolbox()::names));
        Instant now = desk.now();
        return new RunRecord(
                id,
                conversation,
                now,
                assignment,
                profile,
                Standing.of(RunState.QUEUED, now, null),
                Plan.EMPTY,
                task.order().map(Task.Order::post).orElse(null),
                null);
    }

    private @Nullable ResultType resultTypeFor(Task.Order order) {
        if (order.post().role() == Post.Role.REVIEWER) {
            return Evidence.resultType(desk.store().json());
        }
        return order.post().above().isEmpty() ? order.starter().assignment().resultType() : null;
    }

    /** Refuses, before anything is stored, what could never be kept to or checked. */
    void requireFeasible(RunRecord run, @Nullable RunRecord last) {
        Demands demands = task.demands();
        if (last != null
                && task.order().isEmpty()
                && last.conversation().equals(run.conversation())
                && (!last.above().isEmpty() || !last.assignment().hasModel())) {
            throw new ProblemException(
                    "Run " + last.id() + " was started by the program, so its conversation is not yours to go on in.",
                    "Continue the run that you started, or send its ticket back.");
        }
        Budgets.requireKeepable(desk.equipment(), run, demands.budget());
        Pins.protecting(demands.protectedGlobs(), run.workspace());
        if (!demands.checks().stream().allMatch(Check.ToolSucceeds.class::isInstance)) {
            desk.equipment().toolbox().checker();
        }
    }

    private Path readable(Path root) {
        Path real = desk.store().folders().resolve(root);
        if (real.startsWith(desk.store().folders().data())) {
            throw new ProblemException(
                    real + " is Deskproof's own data, which no run may read.", "Copy what is needed elsewhere.");
        }
        return real;
    }
}
