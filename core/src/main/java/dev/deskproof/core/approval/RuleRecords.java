package dev.deskproof.core.approval;

import dev.deskproof.core.permission.Grant;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Stored rules. Lists are oldest first. */
public interface RuleRecords {
    /** Returns the existing rule if the workspace already has this grant. */
    Rule add(Path workspace, Grant grant, String by, Instant at);

    List<Rule> all();

    List<Grant> grantsIn(Path workspace);

    /** Returns the rule that was removed. */
    Optional<Rule> remove(Rule.Id id);
}
