package dev.deskproof.cli.shell;

import dev.deskproof.core.Run;
import dev.deskproof.core.problem.ProblemException;
import java.util.function.Supplier;

/** A chat, as the commands that are typed into it see it. */
public interface Host {
    /**
     * The run that the chat shows.
     *
     * @throws ProblemException if there is none yet
     */
    Run run();

    /** Lets a command carry a run on, and shows the run that this gives without waiting for it. */
    void carryOn(Run run, Supplier<Run> how);
}
