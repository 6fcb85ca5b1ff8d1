package dev.deskproof.core.tool;

import dev.deskproof.core.problem.Finding;
import java.util.List;
import java.util.Map;

/** Tools that come together, with what the model and the user should know about them. */
public interface Toolkit {
    List<Tool> tools();

    /**
     * Sections for the model's instructions, by a stable key and in a stable order. Asked when a run starts; a section
     * that changed since the conversation's last run is appended to the conversation.
     */
    default Map<String, String> brief(Surroundings surroundings) {
        return Map.of();
    }

    /** Tries out what the tools need from this machine. */
    default List<Finding> examine(Surroundings surroundings) {
        return List.of();
    }
}
