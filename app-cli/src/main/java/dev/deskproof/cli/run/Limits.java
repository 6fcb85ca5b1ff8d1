package dev.deskproof.cli.run;

import dev.deskproof.cli.view.Choices;
import dev.deskproof.core.Task;
import dev.deskproof.core.permission.Mode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that set a new run's profile and budget. */
public final class Limits {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            descriptionKey = "limits.mode",
            completionCandidates = Choices.Modes.class)
    private @Nullable Mode mode;

    @Option(names = "--allow-host", paramLabel = "HOST", descriptionKey = "limits.allow-host")
    private List<String> hosts = new ArrayList<>();

    @Option(names = "--allow-read", paramLabel = "DIR", descriptionKey = "limits.allow-read")
    private List<Path> roots = new ArrayList<>();

    @Mixin
    private BudgetOptions budget = new BudgetOptions();

    public Optional<Mode> mode() {
        return Optional.ofNullable(mode);
    }

    public Task applyTo(Task task, Path folder) {
        Task limited = (mode == null ? task : task.mode(mode)).budget(budget.budget());
        for (String host : hosts) {
            limited = limited.allowHost(host);
        }
        for (Path root : roots) {
            limited = limited.allowReading(folder.resolve(root));
        }
        return limited;
    }
}
