package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Columns;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.shell.Exit;
import dev.deskproof.cli.shell.Shell;
import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --json} option of a command that lists things, and both ways to print the list. */
public final class Listing {
    @Option(names = "--json", descriptionKey = "listing.json")
    private boolean json;

    /** The value of a {@code --limit} option. */
    public static int atMost(@Nullable Integer given, int otherwise) {
        if (given != null && given < 1) {
            throw new UsageException("The limit is " + given + ".", "Give 1 or more.");
        }
        return given == null ? otherwise : given;
    }

    /** The item that a listing command shows under a number, counting from 1. */
    public static <T> T numbered(List<T> items, int number, String noun, String command) {
        if (number < 1 || number > items.size()) {
            throw new ProblemException(
                    "There is no " + noun + " " + number + ".", "`deskproof " + command + "` has the numbers.");
        }
        return items.get(number - 1);
    }

    public boolean isJson() {
        return json;
    }

    public <T> int print(
            Shell shell, List<T> items, Function<T, Json> asJson, Function<T, List<Line>> asRow, String ifEmpty) {
        if (json) {
            JsonView.print(
                    Json.of(items.stream().map(asJson).toList()), shell.desk().json(), shell.out());
        } else if (items.isEmpty()) {
            shell.err().print(Line.of(Tone.DIM, ifEmpty));
        } else {
            shell.out()
                    .print(Columns.of(
                            items.stream().map(asRow).toList(), shell.out().width()));
        }
        return Exit.OK;
    }
}
