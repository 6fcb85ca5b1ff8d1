package dev.deskproof.cli.receipt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.cli.view.JsonView;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.receipt.Receipt;
import dev.deskproof.core.receipt.ReceiptPage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deskproof receipt}. */
@Command
public final class ReceiptCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "RUN", arity = "0..1")
    private String typed = Shell.LAST;

    @Option(names = "--json")
    private boolean json;

    @Option(names = "--html")
    private boolean html;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE")
    private @Nullable Path file;

    public ReceiptCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() throws IOException {
        if (json && html) {
            throw new UsageException(
                    "--json and --html exclude each other.", "Choose one. The page holds the JSON too.");
        }
        Receipt receipt = shell.desk().receipts().of(shell.run(typed).id());
        JsonCodec codec = shell.desk().json();
        if (file != null) {
            boolean asJson =
                    json || (!html && file.toString().toLowerCase(Locale.ROOT).endsWith(".json"));
            Path saved = Files.writeString(
                    freeToWrite(shell.folder().resolve(file)),
                    asJson ? codec.write(receipt.json()) + "\n" : ReceiptPage.of(receipt, codec));
            shell.err().print(Line.of("Saved " + saved));
        } else if (json) {
            JsonView.print(receipt.json(), codec, shell.out());
        } else if (html) {
            shell.out()
                    .printBytes(new ByteArrayInputStream(
                            ReceiptPage.of(receipt, codec).getBytes(UTF_8)));
        } else {
            shell.out().print(ReceiptView.of(receipt, shell.out().width()));
        }
        return Exit.OK;
    }

    /** Only an earlier receipt is overwritten. */
    private Path freeToWrite(Path target) throws IOException {
        if (!Files.isDirectory(target.resolveSibling("."))) {
            throw new ProblemException("There is no folder for " + target + ".", "Make it first, or choose another.");
        }
        if (Files.isRegularFile(target) && Files.size(target) > 0) {
            try {
                ReceiptPage.read(
                        new String(Files.readAllBytes(target), UTF_8),
                        shell.desk().json());
            } catch (ProblemException _) {
                throw new ProblemException(target + " is there already, and is no receipt.", "Choose another name.");
            }
        }
        return target;
    }
}
