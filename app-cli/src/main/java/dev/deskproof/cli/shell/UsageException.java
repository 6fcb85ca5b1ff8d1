package dev.deskproof.cli.shell;

import dev.deskproof.core.problem.ProblemException;
import java.util.function.Supplier;

/** A command line that makes no sense. */
public final class UsageException extends ProblemException {
    public UsageException(String cause, String remedy) {
        super(cause, remedy);
    }

    /** Reads what the user typed, so that whatever is refused counts as wrong usage. */
    public static <T> T reading(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (ProblemException e) {
            throw new UsageException(e.problem().cause(), e.problem().remedy());
        }
    }
}
