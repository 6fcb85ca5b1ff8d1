package dev.deskproof.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.Target;
import dev.deskproof.cli.view.DiffView;
import dev.deskproof.cli.view.FilesView;
import dev.deskproof.cli.view.Listing;
import dev.deskproof.core.artifact.Artifact;
import dev.deskproof.core.artifact.NetChange;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof diff}. */
@Command
public final class DiffCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "[RUN] [PATH...]", arity = "0..*", hideParamSyntax = true, descriptionKey = "files.words")
    private List<String> words = new ArrayList<>();

    @Option(names = "--stat")
    private boolean stat;

    @Option(names = "--all")
    private boolean all;

    @Mixin
    private Listing listing = new Listing();

    public DiffCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Target target = Target.of(shell, words);
        RunId run = target.run().id();
        List<NetChange> changes = shell.desk().artifacts().of(run, target.rest());
        List<NetChange> shown = changes.stream()
                .filter(net -> all || !net.change().generated() || target.rest().contains(net.path()))
                .toList();
        if (stat || listing.isJson() || shown.isEmpty()) {
            listing.print(
                    shell,
                    shown,
                    net -> net.whole().toJson().with("undone", net.isUndone()),
                    net -> row(run, net),
                    "Run " + run + " changed no " + (changes.isEmpty() ? "file." : "file but generated ones."));
        } else {
            for (NetChange net : shown) {
                print(net, diff(run, net));
            }
        }
        if (shown.size() < changes.size()) {
            shell.err()
                    .print(Line.of(
                            Tone.DIM,
                            Texts.count(changes.size() - shown.size(), "generated file")
                                    + " left out; --all shows them."));
        }
        return Exit.OK;
    }

    /** One file whose bytes are gone must not hide the others. */
    private String diff(RunId run, NetChange net) {
        try {
            return shell.desk().artifacts().diff(run, net.change());
        } catch (ProblemException notKept) {
            return net.path() + ": " + notKept.problem().cause() + "\n";
        }
    }

    private void print(NetChange net, String diff) throws IOException {
        Screen out = shell.out();
        if (out.isTerminal()) {
            out.print(Line.of(Tone.HEADING, Controls.reveal(net.path()))
                    .plus(Tone.DIM, "  " + Labels.of(net.change().kind()) + note(net)));
            out.print(DiffView.of(diff, Line.EMPTY, Integer.MAX_VALUE));
        } else {
            // A patch needs its line ends as they are.
            String patch =
                    Arrays.stream(diff.split("\r\n", -1)).map(Controls::reveal).collect(joining("\r\n"));
            out.printBytes(new ByteArrayInputStream((patch.endsWith("\n") ? patch : patch + "\n").getBytes(UTF_8)));
        }
    }

    private List<Line> row(RunId run, NetChange net) {
        List<String> body =
                diff(run, net).lines().dropWhile(line -> !line.startsWith("@@")).toList();
        Line size = body.isEmpty()
                ? Line.of(
                        Tone.DIM,
                        Optional.ofNullable(net.change().after())
                                .map(after -> Texts.count(after.size(), "byte"))
                                .orElse(""))
                : Line.of(
                                Tone.GOOD,
                                "+"
                                        + body.stream()
                                                .filter(line -> line.startsWith("+"))
                                                .count())
                        .plus(
                                Tone.BAD,
                                " -"
                                        + body.stream()
                                                .filter(line -> line.startsWith("-"))
                                                .count());
        return List.of(FilesView.of(net.change()), size.plus(Tone.DIM, note(net)));
    }

    private static String note(NetChange net) {
        if (net.isUndone()) {
            return " · undone";
        }
        return net.whole().origin() == Artifact.Origin.SHARED ? " · someone else may have changed it too" : "";
    }
}
