package dev.deskproof.core.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to do, and with what.
 *
 * @param key the caller's idempotency key
 * @param caller values for the caller's own tools
 * @param resultType the shape that the answer must have
 * @param endpoint the model's endpoint; with {@code tools}, what a process needs to take the run up
 */
public record Assignment(
        Path workspace,
        String task,
        @Nullable String key,
        Map<String, String> caller,
        @Nullable ResultType resultType,
        String endpoint,
        List<String> tools) {
    public Assignment {
        caller = Map.copyOf(caller);
        tools = List.copyOf(tools);
    }

    /** False for a run that only records the program's own work, such as verifying a receipt. */
    public boolean hasModel() {
        return !endpoint.isEmpty();
    }

    public Assignment on(String otherEndpoint) {
        return new Assignment(workspace, task, key, caller, resultType, otherEndpoint, tools);
    }
}
