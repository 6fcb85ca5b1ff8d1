package dev.deskproof.core.toolbox;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.plan.Plan;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;

/** Replaces the bot's plan. */
final class PlanTool extends OwnTool {
    PlanTool() {
        super("plan", "working");
    }

    @Override
    Proposal propose(Json.Obj arguments, OwnContext context) {
        Plan plan = Plan.from(arguments.get("items"));
        String progress = plan.open().size() + " of " + plan.items().size() + " open";
        return new Proposal(Action.reading(progress), () -> ToolResult.of(progress));
    }

    @Override
    public void apply(RunChange change, Json arguments) {
        change.update(change.run().with(Plan.from(arguments.get("items"))));
    }
}
