package dev.deskproof.cli.job;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.cli.shell.UsageException;
import dev.deskproof.core.ticket.Brief;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a ticket asks for, and of whom. */
final class BriefOptions {
    @Option(names = "--details", paramLabel = "TEXT", descriptionKey = "brief.details")
    private @Nullable String details;

    @Option(names = "--after", paramLabel = "TICKETS", descriptionKey = "brief.after")
    private @Nullable String after;

    @Option(names = "--maker", paramLabel = "WHO", descriptionKey = "brief.maker")
    private @Nullable String maker;

    @Option(names = "--reviewer", paramLabel = "WHO", descriptionKey = "brief.reviewer")
    private @Nullable String reviewer;

    @Option(names = "--sample", negatable = true, descriptionKey = "brief.sample")
    private @Nullable Boolean sample;

    Brief applyTo(Brief old) {
        return UsageException.reading(() -> new Brief(
                old.title(),
                requireNonNullElse(details, old.details()),
                requireNonNullElse(maker, old.maker()),
                reviewer == null ? old.reviewer() : reviewer.equalsIgnoreCase("none") ? null : reviewer,
                after == null ? old.after() : numbers(after),
                requireNonNullElse(sample, old.sample())));
    }

    private static List<Integer> numbers(String list) {
        if (!list.matches("(?i)none|(\\s*#?\\d{1,6}(?!\\d)\\s*,?){0,500}")) {
            throw new UsageException("\"" + list + "\" is not a list of tickets.", "Write it like 1,2 or none.");
        }
        return Pattern.compile("\\d+")
                .matcher(list)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
    }
}
