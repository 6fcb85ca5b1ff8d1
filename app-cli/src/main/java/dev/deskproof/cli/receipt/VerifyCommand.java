package dev.deskproof.cli.receipt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.view.CheckView;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.receipt.ReceiptPage;
import dev.deskproof.core.receipt.Verification;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.ticket.CheckResult;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof verify}. */
@Command
public final class VerifyCommand implements Callable<Integer> {
    private static final int MOST_MEGABYTES = 32;

    private final Shell shell;

    @Parameters(paramLabel = "FILE")
    private Path file = Path.of("");

    @Option(names = "--allow-host", paramLabel = "HOST", descriptionKey = "limits.allow-host")
    private List<String> hosts = new ArrayList<>();

    @Option(names = "--json", descriptionKey = "object.json")
    private boolean json;

    public VerifyCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        Receipt receipt = read();
        Screen err = shell.err();
        if (!receipt.checks().isEmpty()) {
            err.print(Line.of(Tone.DIM, "Running these in the sandbox, on a copy of " + shell.folder() + ":"));
            receipt.checks()
                    .forEach(check -> err.print(Line.each(
                            Line.of("  "),
                            Tone.PLAIN,
                            Controls.reveal(check instanceof Check.Command(var line) ? line : check.title()))));
        }
        Verification found = shell.desk()
                .receipts()
                .verify(receipt, shell.folder(), hosts, result -> err.print(CheckView.of(result, false)));
        if (json) {
            JsonView.print(json(receipt, found), shell.desk().json(), shell.out());
        } else {
            found.differing()
                    .forEach((path, difference) -> shell.out()
                            .print(CheckView.mark(false)
                                    .plus(Controls.reveal(path))
                                    .plus(Tone.DIM, " · " + describe(difference))));
            shell.out().print(conclusion(receipt, found).wrappedTo(shell.out().width()));
        }
        return found.holds() ? Exit.OK : Exit.REJECTED;
    }

    private Receipt read() throws IOException {
        Path path = shell.folder().resolve(file);
        if (!Files.exists(path) || Files.isDirectory(path)) {
            throw new ProblemException(
                    "There is no file " + path + ".", "Give the JSON or the page that `receipt` made.");
        }
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (bytes.length > MOST_MEGABYTES << 20) {
                throw new ProblemException(file + " has over " + MOST_MEGABYTES + " MB.", "No receipt is that large.");
            }
            return ReceiptPage.read(new String(bytes, UTF_8), shell.desk().json());
        }
    }

    private static Line conclusion(Receipt receipt, Verification found) {
        if (found.hashed() == 0 && found.results().isEmpty()) {
            return Line.of(Tone.BAD, "The receipt proves nothing: ").plus("it has no files and no checks.");
        }
        String files = (found.hashed() - found.differing().size()) + " of " + Texts.count(found.hashed(), "file")
                + " unchanged";
        String checks = found.results().isEmpty()
                ? "it has no checks"
                : found.results().stream().filter(CheckResult::passed).count() + " of "
                        + Texts.count(found.results().size(), "check") + " passed";
        return (found.holds()
                        ? Line.of(Tone.GOOD, "The receipt holds: ")
                        : Line.of(Tone.BAD, "The receipt does not hold: "))
                .plus(files + ", " + checks + ".")
                .plus(
                        Tone.WARNING,
                        receipt.verdict() == Verdict.VERIFIED
                                ? ""
                                : " Its own verdict is " + Labels.of(receipt.verdict()) + ".");
    }

    private static String describe(Verification.Difference difference) {
        return switch (difference) {
            case MISSING -> "missing";
            case CHANGED -> "not as the receipt has it";
            case PRESENT -> "present, though the receipt has it as deleted";
        };
    }

    private static Json json(Receipt receipt, Verification found) {
        var differing = new TreeMap<String, String>();
        found.differing().forEach((path, difference) -> differing.put(path, Labels.of(difference)));
        return Json.object(
                "holds", found.holds(),
                "verdict", Labels.of(receipt.verdict()),
                "hashed", found.hashed(),
                "differing", differing,
                "checks", found.results().stream().map(CheckResult::toJson).toList());
    }
}
