package dev.deskproof.cli.run;

import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.check.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that each give a check. */
public final class CheckOptions {
    @Option(names = "--check", paramLabel = "COMMAND", descriptionKey = "checks.command")
    private List<String> command = new ArrayList<>();

    @Option(names = "--expect", paramLabel = "FILE", descriptionKey = "checks.exists")
    private List<String> exists = new ArrayList<>();

    @Option(
            names = "--contains",
            arity = "2",
            paramLabel = "FILE TEXT",
            hideParamSyntax = true,
            descriptionKey = "checks.contains")
    private List<String> contains = new ArrayList<>();

    @Option(
            names = "--matches",
            arity = "2",
            paramLabel = "FILE REGEX",
            hideParamSyntax = true,
            descriptionKey = "checks.matches")
    private List<String> matches = new ArrayList<>();

    @Option(
            names = "--words",
            arity = "2",
            paramLabel = "FILE RANGE",
            hideParamSyntax = true,
            descriptionKey = "checks.words")
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--lines",
            arity = "2",
            paramLabel = "FILE RANGE",
            hideParamSyntax = true,
            descriptionKey = "checks.lines")
    private List<String> lines = new ArrayList<>();

    @Option(
            names = "--schema",
            arity = "2",
            paramLabel = "FILE SCHEMA",
            hideParamSyntax = true,
            descriptionKey = "checks.schema")
    private List<String> schema = new ArrayList<>();

    @Option(
            names = "--duration",
            arity = "2",
            paramLabel = "FILE RANGE",
            hideParamSyntax = true,
            descriptionKey = "checks.duration")
    private List<String> duration = new ArrayList<>();

    @Option(
            names = "--parts",
            arity = "2",
            paramLabel = "PATH LIST",
            hideParamSyntax = true,
            descriptionKey = "checks.parts")
    private List<String> parts = new ArrayList<>();

    /**
     * The checks that were given.
     *
     * @throws UsageException if one makes no sense
     */
    public List<Check> list() {
        return Stream.of(
                        read("exists", exists, 1),
                        read("contains", contains, 2),
                        read("matches", matches, 2),
                        read("words", words, 2),
                        read("lines", lines, 2),
                        read("schema", schema, 2),
                        read("duration", duration, 2),
                        read("parts", parts, 2),
                        read("command", command, 1))
                .flatMap(List::stream)
                .toList();
    }

    /** Those, and a command that was given without an option. */
    public List<Check> plus(Optional<String> line) {
        return Stream.concat(list().stream(), read("command", line.stream().toList(), 1).stream())
                .toList();
    }

    private static List<Check> read(String kind, List<String> values, int each) {
        var checks = new ArrayList<Check>();
        for (int from = 0; from < values.size(); from += each) {
            List<String> its = values.subList(from, from + each);
            checks.add(UsageException.reading(() -> Check.of(kind, its)));
        }
        return checks;
    }
}
