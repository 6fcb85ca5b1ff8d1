package dev.deskproof.cli.files;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Sheet;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.view.FilesView;
import dev.deskproof.cli.view.NextStep;
import dev.deskproof.core.Artifacts;
import dev.deskproof.core.artifact.Restoring;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof undo} and {@code deskproof redo}. */
@Command
public final class UndoCommand implements Callable<Integer> {
    private static final int MOST_NAMED = 20;
    private static final int MOST_LEFT = 100;

    /** Which way the files go. */
    public enum Way {
        UNDO,
        REDO
    }

    private final Shell shell;
    private final Way way;

    @Parameters(paramLabel = "[RUN] [PATH...]", arity = "0..*", hideParamSyntax = true, descriptionKey = "files.words")
    private List<String> words = new ArrayList<>();

    @Option(names = "--force", descriptionKey = "undo.force")
    private boolean force;

    public UndoCommand(Shell shell, Way way) {
        this.shell = shell;
        this.way = way;
    }

    @Override
    public Integer call() throws InterruptedException {
        Target target = Target.of(shell, words);
        RunId run = target.run().id();
        Artifacts artifacts = shell.desk().artifacts();
        Restoring done = way == Way.UNDO
                ? artifacts.undo(run, target.rest(), force, shell.user())
                : artifacts.redo(run, target.rest(), force, shell.user());
        Screen out = shell.out();
        if (done.restored().isEmpty() && done.isComplete()) {
            out.print(Line.of("Run " + run + " has nothing to " + Labels.of(way) + "."));
        }
        out.print(report(done, out.width()));
        shell.err()
                .print(NextStep.lines(nextSteps(run, done), shell, shell.err().width()));
        return done.isComplete() ? Exit.OK : Exit.WAITING;
    }

    private List<Line> report(Restoring done, int width) {
        List<FileChange> own =
                done.restored().stream().filter(change -> !change.generated()).toList();
        var restored = new ArrayList<>(FilesView.first(own, MOST_NAMED));
        if (own.size() < done.restored().size()) {
            restored.add(Line.of(Tone.DIM, Texts.count(done.restored().size() - own.size(), "generated file")));
        }
        return new Sheet(Line.EMPTY, width)
                .add(way == Way.UNDO ? "Undone" : "Redone", restored)
                .add(
                        "Left alone",
                        done.left().entrySet().stream()
                                .limit(MOST_LEFT)
                                .map(left -> Line.of(Tone.WARNING, Controls.reveal(left.getKey()))
                                        .plus(": " + why(left.getValue())))
                                .toList())
                .add("", done.left().size() > MOST_LEFT ? "and " + (done.left().size() - MOST_LEFT) + " more" : "")
                .add(
                        "Maybe yours",
                        done.unsure().isEmpty()
                                ? ""
                                : Texts.first(done.unsure(), MOST_NAMED)
                                        + " changed while the bot's commands ran. An edit of yours in that time went back too.")
                .add("Not covered", Texts.first(done.notCovered(), MOST_NAMED))
                .lines();
    }

    private List<NextStep> nextSteps(RunId run, Restoring done) {
        var steps = new ArrayList<NextStep>();
        if (done.left().containsValue(Restoring.Reason.CHANGED_SINCE)
                || done.left().containsValue(Restoring.Reason.SHARED)) {
            steps.add(new NextStep(Labels.of(way) + " " + run + " --force PATH", "overwrite one all the same"));
        }
        if (way == Way.UNDO && !done.restored().isEmpty()) {
            steps.add(new NextStep("redo " + run, "take this back"));
        }
        if (way == Way.UNDO) {
            shell.desk().artifacts().earlierInJob(run).stream()
                    .limit(1)
                    .forEach(earlier ->
                            steps.add(new NextStep("undo " + earlier, "undo the job's run before this one")));
        }
        return steps;
    }

    private static String why(Restoring.Reason reason) {
        return switch (reason) {
            case CHANGED_SINCE -> "it has been changed since";
            case SHARED -> "the run's change cannot be told from someone else's";
            case ONLY_COPY -> "it was moved here and cannot be put back, so it may be the only copy";
            case NOT_KEPT -> "its earlier content was not kept";
            case UNWRITABLE -> "it cannot be written";
        };
    }
}
