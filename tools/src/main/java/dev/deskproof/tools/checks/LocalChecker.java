package dev.deskproof.tools.checks;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Checker;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.ToolContext;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Runs each kind of check on this machine. */
final class LocalChecker implements Checker {
    @Override
    public Proposal propose(Check check, Stage stage, Duration timeout, ToolContext context) throws IOException {
        var files = new StagedFiles(context.paths(), stage);
        var reading = new Reading(check, timeout);
        return switch (check) {
            case Check.Command(var line) -> new CommandCheck(line, new StagedShell(context, stage, timeout)).propose();
            case Check.Lasts lasts ->
                new DurationCheck(lasts, files, new StagedShell(context, stage, timeout)).propose();
            case Check.Exists(var path) -> reading.of(() -> files.find(path).requireContent());
            case Check.Contains(var path, var text) -> reading.of(() -> Searches.requireText(files.find(path), text));
            case Check.Matches(var path, var regex) -> reading.of(() -> Searches.requireMatch(files.find(path), regex));
            case Check.Words(var path, var count) -> reading.of(() -> Counts.requireWords(files.find(path), count));
            case Check.Lines(var path, var count) -> reading.of(() -> Counts.requireLines(files.find(path), count));
            case Check.FitsSchema fits -> reading.of(() -> new SchemaCheck(fits, files, context.json()).require());
            case Check.Parts parts -> reading.of(() -> PartsCheck.require(parts, files));
            case Check.ToolSucceeds(var tool, var arguments) ->
                throw new IllegalArgumentException("The core runs a check by a tool: " + tool);
        };
    }

    @Override
    public List<Check.Command> testCommandsIn(Surroundings surroundings) {
        return new TestCommands(new StagedFiles(surroundings.paths(), Stage.IN_PLACE)).find();
    }
}
