package dev.deskproof.core;

import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.approval.Rule;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;

/** Lasting grants, each for one workspace. None covers a critical action, or anything in a read-only run. */
public final class Rules {
    private final Desk desk;

    Rules(Desk desk) {
        this.desk = desk;
    }

    /** The rules of all workspaces, oldest first. */
    public List<Rule> list() {
        return desk.store().read(tx -> tx.rules().all());
    }

    /** Stores a rule, as {@link Decision#always} would. */
    public Rule add(Path folder, Grant grant, String by) {
        Path workspace = desk.workspaceOf(folder);
        if (grant.value().isBlank()) {
            throw new ProblemException("The rule is empty.", "Say what it allows.");
        }
        Grant exact = switch (grant.kind()) {
            case HOST -> Grant.host(grant.value());
            case READ, WRITE, UNSANDBOXED ->
                new Grant(
                        grant.kind(),
                        desk.store()
                                .folders()
                                .resolve(folder.resolve(grant.value()))
                                .toString());
            case COMMAND, NETWORK_COMMAND, TOOL -> grant;
        };
        return desk.store().transact(tx -> {
            Rule rule = tx.rules().add(workspace, exact, by, desk.now());
            tx.journal().append(desk.now(), null, new RunEvent.RuleAdded(rule));
            return rule;
        });
    }

    /**
     * Removes a rule. It covers no later effect or connection, also in runs that are working.
     *
     * @throws ProblemException if there is no such rule
     */
    public Rule remove(Rule.Id id) {
        return desk.store().transact(tx -> {
            Rule rule = tx.rules()
                    .remove(id)
                    .orElseThrow(() ->
                            new ProblemException("There is no rule " + id + ".", "List the rules to find its number."));
            tx.journal().append(desk.now(), null, new RunEvent.RuleRemoved(rule));
            return rule;
        });
    }
}
