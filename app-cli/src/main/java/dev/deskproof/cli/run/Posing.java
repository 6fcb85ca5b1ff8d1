package dev.deskproof.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.cli.question.Question;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.ProblemView;
import dev.deskproof.core.Run;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.Standing;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.Signals;

/** Puts a question about a run at rest to the user on a plain terminal. */
record Posing(Shell shell, Run run, Question question) {
    private static final long TYPED_AHEAD_MILLIS = 20;

    /** The run to attend, unless the user leaves things as they are. Ctrl-C does that too. */
    Optional<Run> ask() throws IOException, InterruptedException {
        if (question.instant()) {
            return question.answer(key()).flatMap(Supplier::get);
        }
        var interrupted = new AtomicBoolean();
        Object earlier = Signals.register("INT", () -> interrupted.set(true));
        try {
            return askForLine(interrupted);
        } finally {
            Signals.unregister("INT", earlier);
        }
    }

    private Optional<Run> askForLine(AtomicBoolean interrupted) throws IOException, InterruptedException {
        Standing asked = run.record().standing();
        BooleanSupplier open =
                () -> !interrupted.get() && run.record().standing().equals(asked);
        while (open.getAsBoolean()) {
            shell.err().print(question.prompt(shell.err().width()));
            Optional<Supplier<Optional<Run>>> answer = shell.in().nextLine(open).flatMap(question::answer);
            try {
                if (answer.isPresent()) {
                    return answer.get().get();
                }
            } catch (ProblemException e) {
                shell.err().print(ProblemView.of(e));
            }
        }
        if (interrupted.get()) {
            shell.err().print(Line.EMPTY);
            return Optional.empty();
        }
        // It was decided elsewhere.
        return Optional.of(run);
    }

    /** What was typed before the question was shown is dropped, so it cannot pass for an answer. */
    private String key() throws IOException {
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .nativeSignals(false)
                .encoding(UTF_8)
                .build()) {
            terminal.enterRawMode();
            Attributes raw = terminal.getAttributes();
            raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
            terminal.setAttributes(raw);
            dropTypedAhead(terminal);
            shell.err().print(question.prompt(shell.err().width()));
            String key = Character.toString(Math.max(0, terminal.reader().read()));
            dropTypedAhead(terminal);
            return key;
        }
    }

    private static void dropTypedAhead(Terminal terminal) throws IOException {
        int next;
        do {
            next = terminal.reader().read(TYPED_AHEAD_MILLIS);
        } while (next >= 0);
    }
}
