package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.Run;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof queue}. */
@Command
public final class QueueCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(index = "0", arity = "0..1", paramLabel = "RUN")
    private String typed = Shell.LAST;

    @Parameters(index = "1..*", paramLabel = "TEXT")
    private List<String> words = new ArrayList<>();

    @Option(names = "--take-back", paramLabel = "N")
    private @Nullable Long takeBack;

    @Mixin
    private Listing listing = new Listing();

    public QueueCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Run run = shell.run(typed);
        if (takeBack != null && !run.takeBack(new QueuedMessage.Id(takeBack))) {
            throw new ProblemException(
                    "Message " + takeBack + " is not queued; the bot may have read it.",
                    "Steer the run to correct it.");
        }
        if (!words.isEmpty()) {
            run.queue(String.join(" ", words));
        }
        return listing.print(shell, run.queued(), JsonView::of, QueueCommand::row, "Nothing is queued.");
    }

    private static List<Line> row(QueuedMessage message) {
        return List.of(
                Line.of(Tone.ACCENT, message.id().toString()),
                Line.of(Tone.DIM, Labels.of(message.delivery())),
                Line.of(message.text()));
    }
}
