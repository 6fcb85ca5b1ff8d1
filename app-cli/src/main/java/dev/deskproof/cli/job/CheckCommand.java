package dev.deskproof.cli.job;

import dev.deskproof.cli.run.Attending;
import dev.deskproof.cli.run.CheckOptions;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.Run;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.ticket.Criterion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof check}. */
@Command
public final class CheckCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "[RUN] [COMMAND]", arity = "0..*", hideParamSyntax = true, descriptionKey = "check.words")
    private List<String> words = new ArrayList<>();

    @Option(names = "--ticket", paramLabel = "N")
    private int ticket;

    @Option(names = "--remove", paramLabel = "N")
    private @Nullable Integer remove;

    @Option(names = "--always")
    private boolean always;

    @Mixin
    private CheckOptions options = new CheckOptions();

    @Mixin
    private Attending attending = new Attending();

    public CheckCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Target target = Target.of(shell, words);
        List<Check> given = options.plus(target.argument("COMMAND"));
        if (remove != null) {
            if (!given.isEmpty() || always) {
                throw new UsageException("--remove takes only a check's number.", "Add the other check afterwards.");
            }
            List<Check> its = target.job().board().get(ticket).criteria().stream()
                    .map(Criterion::check)
                    .toList();
            Check gone = Listing.numbered(its, remove, "check", "board");
            return attending.change(shell, target.run(), () -> target.job().removeCheck(ticket, gone));
        }
        List<Check> checks = given.isEmpty() ? List.of(offered(target.run())) : given;
        return attending.change(shell, target.run(), () -> {
            Run lead = target.run();
            for (Check check : checks) {
                lead = ticket == 0
                        ? shell.desk().checks().apply(lead.id(), check)
                        : target.job().addCheck(ticket, check);
                if (always) {
                    shell.desk().checks().remember(lead.record().workspace(), check);
                }
            }
            return lead;
        });
    }

    private Check offered(Run run) {
        return shell.desk().checks().offeredFor(run.id()).stream()
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        "There is no check to offer for run " + run.id() + ".",
                        "Give one, as in: " + shell.spell("check \"npm test\"")));
    }
}
