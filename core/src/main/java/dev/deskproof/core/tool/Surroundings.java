package dev.deskproof.core.tool;

import dev.deskproof.core.workspace.PathPolicy;
import java.util.Map;

/** Where a run works. */
public interface Surroundings {
    PathPolicy paths();

    /** The program's environment variables, secrets among them. Pass on only what is known to be harmless. */
    Map<String, String> environment();
}
