package dev.deskproof.core.proof;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.store.Folders;
import dev.deskproof.core.stretch.Bench;
import dev.deskproof.core.stretch.Calls;
import dev.deskproof.core.stretch.Equipment;
import dev.deskproof.core.stretch.Errand;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.RunScope;
import dev.deskproof.core.stretch.Stretch;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.ticket.Criterion;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.core.toolbox.OwnTool;
import dev.deskproof.core.toolbox.Toolbox;
import dev.deskproof.core.workspace.Places;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Runs checks through the gate, each in a fresh sandbox that shares nothing writable with the bot's but the workspace. */
public record Checking(Equipment equipment, Progress progress, Calls calls, Bench bench, Duration timeout) {
    static Checking of(Stretch stretch) {
        return new Checking(
                stretch.equipment(),
                stretch.progress(),
                stretch.calls(),
                stretch.bench(),
                stretch.settings().checkTimeout());
    }

    /** Empty if it was cut off, or needs the user first. */
    public Optional<CheckResult> run(Criterion criterion, CheckResult.Occasion occasion, Stage stage) {
        Check check = criterion.check();
        Folders folders = equipment.store().folders();
        Places places = folders.apartFrom(bench.paths().places());
        Instant began = progress.now();
        try (var scope = new RunScope()) {
            return calls.send(new Errand(
                            "check",
                            check.toJson(),
                            criterion.byUser(),
                            !stage.onCopy(),
                            bench.movedTo(places, scope),
                            context -> propose(check, stage, context)))
                    .map(report -> new CheckResult(
                            check, occasion, report.status(), report.text(), Duration.between(began, progress.now())));
        } finally {
            folders.discard(places);
        }
    }

    private Proposal propose(Check check, Stage stage, ToolContext context) throws IOException {
        Toolbox toolbox = equipment.toolbox();
        if (check instanceof Check.ToolSucceeds(var name, var arguments)) {
            Tool tool = toolbox.find(name)
                    .filter(found -> !(found instanceof OwnTool))
                    .orElseThrow(() -> new ProblemException(
                            "This program has no tool named " + name + ".",
                            "Run the check from the program that has it."));
            Proposal proposal = tool.propose(toolbox.fit(tool, arguments), context);
            if (!stage.originals().isEmpty()
                    || (stage.onCopy() && proposal.action().reach() != Action.Reach.NONE)) {
                throw new ProblemException("The tool " + name + " cannot be run on a copy of the files.", "");
            }
            return proposal;
        }
        return toolbox.checker().propose(check, stage, timeout, context);
    }
}
