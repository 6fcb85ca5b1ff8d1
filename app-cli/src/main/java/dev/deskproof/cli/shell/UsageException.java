package dev.deskproof.cli.shell;

import dev.deskproof.core.problem.ProblemException;

/** A command line that makes no sense. */
public final class UsageException extends ProblemException {
    public UsageException(String cause, String remedy) {
        super(cause, remedy);
    }
}
