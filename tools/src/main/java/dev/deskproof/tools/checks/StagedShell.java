package dev.deskproof.tools.checks;

import dev.deskproof.core.check.Stage;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.tools.sandbox.Platform;
import dev.deskproof.tools.shell.Launcher;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.time.Duration;

/** Runs a check's command on its stage. */
final class StagedShell {
    private final ToolContext context;
    private final Stage stage;
    private final Duration timeout;
    private final Launcher launcher;

    StagedShell(ToolContext context, Stage stage, Duration timeout) throws InterruptedIOException {
        this.context = context;
        this.stage = stage;
        this.timeout = timeout;
        this.launcher = Launcher.of(context);
    }

    ToolContext context() {
        return context;
    }

    Launcher launcher() {
        return launcher;
    }

    boolean isPowerShell() {
        return Platform.current().usesPowerShell(context);
    }

    /**
     * Runs a line to its end.
     *
     * @param mayWrite whether it might change files, which decides if a stage with no originals needs its copy
     * @throws InterruptedException on a stop, which is neither a pass nor a failure
     */
    Launcher.Ending run(String line, boolean mayWrite, OutputStream output) throws InterruptedException {
        boolean couldWrite =
                mayWrite && !(launcher.isSandboxed() && context.paths().isReadOnly());
        try {
            return !stage.originals().isEmpty() || (stage.onCopy() && couldWrite)
                    ? launcher.runOnCopy(line, timeout, output, new Restoring(context.paths(), stage.originals()))
                    : launcher.run(line, timeout, output);
        } catch (IOException e) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            throw Reading.cannotRun(e);
        }
    }
}
