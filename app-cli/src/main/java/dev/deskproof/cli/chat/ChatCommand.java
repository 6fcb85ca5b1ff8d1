package dev.deskproof.cli.chat;

import dev.deskproof.cli.run.DoneOptions;
import dev.deskproof.cli.run.Limits;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Subscription;
import dev.deskproof.core.Supervisor;
import dev.deskproof.core.Task;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Bare {@code deskproof}. */
@Command
public final class ChatCommand implements Callable<Integer> {
    private final Shell shell;
    private final BiConsumer<Shell, List<String>> commands;

    @Option(
            names = {"-c", "--continue"},
            paramLabel = "RUN",
            arity = "0..1",
            fallbackValue = Shell.LAST)
    private @Nullable String earlier;

    @Mixin
    private DoneOptions done = new DoneOptions();

    @Mixin
    private Limits limits = new Limits();

    /**
     * Makes the command.
     *
     * @param commands runs another command line, for the slash commands that are the same as those
     */
    public ChatCommand(Shell shell, BiConsumer<Shell, List<String>> commands) {
        this.shell = shell;
        this.commands = commands;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        String endpoint = shell.desk().settings().endpointIn(shell.folder());
        if (!shell.in().isTerminal() || !shell.out().isTerminal()) {
            throw new UsageException("The chat needs a terminal.", "In a script or a pipe, use: deskproof run TASK");
        }
        // A bad value is refused before the chat opens.
        limits.applyTo(done.applyTo(Task.of("a trial")), shell.folder());
        Run opened = earlier == null ? null : shell.run(earlier);
        try (var window = new Window(shell);
                var chat = new Chat(shell.printingOn(window), window, limits)) {
            var slash = new SlashCommands(chat, shell.printingOn(window), commands);
            window.completeWith(slash.names(), shell.folder());
            window.print(List.of(
                    Line.of(Tone.HEADING, "Deskproof").plus(Tone.DIM, "  " + endpoint),
                    Line.of(Tone.DIM, shell.folder() + " · /help for commands")));
            if (opened != null) {
                chat.open(opened);
            }
            chat.demand(done::applyTo);
            try (Subscription _ = shell.desk().supervisor().start(deed -> tell(deed, window))) {
                new Keyboard(window, chat, slash).listen();
            }
            chat.leave().ifPresent(run -> window.print(Line.of(Tone.DIM, "To come back: deskproof --continue " + run)));
        }
        return Exit.OK;
    }

    /** Nobody else is watching a run that the supervisor set going, so the chat says where it comes to rest. */
    private void tell(Supervisor.Deed deed, Window window) {
        window.print(told(deed).cutTo(window.width()));
        if (deed.kind() != Supervisor.Deed.Kind.GIVEN_UP) {
            Thread.ofVirtual().start(() -> {
                try {
                    Outcome outcome = shell.desk().runs().get(deed.run().id()).await();
                    if (!outcome.isCutOff()) {
                        window.print(Line.of("Run " + outcome.run().id() + " is " + Labels.of(outcome.state()) + ", "
                                        + Labels.of(outcome.verdict()) + ".")
                                .plus(Tone.DIM, " /open " + outcome.run().id() + " shows it."));
                    }
                } catch (InterruptedException | ProblemException | IllegalStateException _) {
                    // The chat has been left.
                }
            });
        }
    }

    private static Line told(Supervisor.Deed deed) {
        String what = switch (deed.kind()) {
            case RESUMED -> "Took up run %s, which was cut off: ";
            case WOKEN -> "Woke run %s, whose job had gone quiet: ";
            case GIVEN_UP -> "Gave up waking run %s; see /status: ";
        };
        return Line.of(Tone.WARNING, what.formatted(deed.run().id()))
                .plus(Tone.DIM, deed.run().assignment().task());
    }
}
