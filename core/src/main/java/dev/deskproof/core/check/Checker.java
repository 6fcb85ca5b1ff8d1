package dev.deskproof.core.check;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Surroundings;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Runs checks, other than {@link Check.ToolSucceeds}. One instance serves many runs at once. */
public interface Checker {
    /**
     * Works out what running a check would do, as {@link Tool#propose} does for a call. The work returns a success if the
     * check passes and a failure, saying what was found, if it does not. If the check cannot run, this method or the work
     * throws {@link ProblemException}.
     *
     * @param context its sandbox, temporary folder and cache are the check's own, and the sandbox ends with the check
     */
    Proposal propose(Check check, Stage stage, Duration timeout, ToolContext context) throws IOException;

    /** The commands that the workspace's own files say run its tests, likeliest first. Nothing is run. */
    List<Check.Command> testCommandsIn(Surroundings surroundings);
}
