package dev.deskproof.cli.run;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.OutcomeView;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.hold.Hold;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof stop} and {@code deskproof pause}. */
@Command
public final class HaltCommand implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Shell shell;
    private final Hold.Kind kind;

    @Parameters(paramLabel = "RUN", arity = "0..1")
    private String typed = Shell.LAST;

    @Option(names = "--conversation", descriptionKey = "halt.conversation")
    private boolean conversation;

    @Option(names = "--all", descriptionKey = "halt.all")
    private boolean all;

    public HaltCommand(Shell shell, Hold.Kind kind) {
        this.shell = shell;
        this.kind = kind;
    }

    @Override
    public Integer call() throws InterruptedException {
        if (all) {
            shell.desk().holds().place(new Hold.OnEverything(), kind);
            shell.err().print(Line.of("Everything is on hold. Lift that with `deskproof holds --lift everything`."));
            return Exit.OK;
        }
        Run run = shell.run(typed);
        shell.desk()
                .holds()
                .place(conversation ? new Hold.OnConversation(run.conversation()) : new Hold.OnRun(run.id()), kind);
        Optional<Outcome> halted = run.await(kind == Hold.Kind.STOP ? PATIENCE : Duration.ZERO);
        if (conversation) {
            shell.err()
                    .print(Line.of("The conversation is on hold. Lift that with `deskproof holds --lift "
                            + run.conversation() + "`."));
        } else {
            shell.err()
                    .print(halted.map(outcome -> new OutcomeView(
                                            shell.desk(), outcome, shell.err().width())
                                    .all(shell))
                            .orElse(List.of(Line.of("Run " + run.id() + " halts at its next checkpoint."))));
        }
        return Exit.OK;
    }
}
