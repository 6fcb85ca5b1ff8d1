package dev.deskproof.cli.shell;

import dev.deskproof.core.Job;
import dev.deskproof.core.Run;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/**
 * Arguments that may begin with the run or job that they are about.
 *
 * @param rest the other arguments
 */
public record Target(Run run, List<String> rest) {
    /** A slip in an id must be reported, and not pass for a path or a command. */
    private static final String PLAINLY_AN_ID = "(?i)[rj][a-z]*[0-9][a-z0-9]*";

    /** A shorter word, such as a deleted folder {@code js}, could be the beginning of an id by chance. */
    private static final int SHORTEST_ID = 4;

    /** Without a run at the front, they are about the last. */
    public static Target of(Shell shell, List<String> words) {
        return !words.isEmpty() && namesRun(shell, words.getFirst())
                ? new Target(shell.run(words.getFirst()), words.subList(1, words.size()))
                : new Target(shell.run(Shell.LAST), words);
    }

    private static boolean namesRun(Shell shell, String word) {
        if (word.equalsIgnoreCase(Shell.LAST)) {
            return true;
        }
        if (word.length() < SHORTEST_ID
                || !word.matches("(?i)[rj][a-z0-9]+")
                || Files.exists(shell.folder().resolve(word))) {
            return false;
        }
        if (word.matches(PLAINLY_AN_ID)) {
            return true;
        }
        try {
            shell.run(word);
            return true;
        } catch (ProblemException noSuchRun) {
            return false;
        }
    }

    /**
     * The run's job.
     *
     * @throws ProblemException if it has none
     */
    public Job job() {
        return run.job()
                .orElseThrow(() -> new ProblemException(
                        "Run " + run.id() + " has no job.",
                        "A task gets one from a check, a requirement or --goal. `deskproof jobs` lists them."));
    }

    /** The one other argument, if there is one. */
    public Optional<String> argument(String name) {
        if (rest.size() > 1) {
            throw new UsageException(
                    "There can be one " + name + ", not " + rest.size() + ": " + Texts.first(rest, 5) + ".",
                    "Put quotes round text that has spaces.");
        }
        return rest.stream().findFirst();
    }

    /** The other argument as a ticket's number, such as {@code 2} or {@code #2}. */
    public Optional<Integer> ticket() {
        return argument("TICKET").map(word -> {
            if (!word.matches("#?\\d{1,6}")) {
                throw new UsageException(
                        "\"" + word + "\" is neither a run nor a ticket's number.",
                        "`deskproof board` has the numbers. Put quotes round text that has spaces.");
            }
            return Integer.valueOf(word.replace("#", ""));
        });
    }
}
