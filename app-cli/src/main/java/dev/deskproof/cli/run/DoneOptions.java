package dev.deskproof.cli.run;

import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.Task;
import dev.deskproof.core.check.Check;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what "done" means for a new task. */
public final class DoneOptions {
    @Mixin
    private CheckOptions checks = new CheckOptions();

    @Option(names = "--require", paramLabel = "TEXT", descriptionKey = "done.require")
    private List<String> requirements = new ArrayList<>();

    @Option(names = "--protect", paramLabel = "GLOB", descriptionKey = "done.protect")
    private List<String> globs = new ArrayList<>();

    @Option(names = "--goal", descriptionKey = "done.goal")
    private boolean goal;

    @Option(names = "--review", descriptionKey = "done.review")
    private boolean review;

    /**
     * The task with all that was asked for.
     *
     * @throws UsageException if a value makes no sense
     */
    public Task applyTo(Task task) {
        return UsageException.reading(() -> {
            Task held = task.doneWhen(checks.list().toArray(Check[]::new));
            for (String quote : requirements) {
                held = held.require(quote);
            }
            for (String glob : globs) {
                held = held.protect(glob);
            }
            held = goal ? held.untilApproved() : held;
            return review ? held.reviewed() : held;
        });
    }
}
