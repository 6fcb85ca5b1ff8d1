package dev.deskproof.tools.sandbox;

import dev.deskproof.core.permission.Grant;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A place where commands run, each in a fresh shell in the workspace, with nothing on standard input. */
interface Shell extends AutoCloseable {
    /**
     * Starts a command, whose output and errors go to the stream until it ends.
     *
     * @param detached whether further commands may start before this one ends
     */
    Command start(String command, OutputStream output, boolean detached) throws IOException, InterruptedException;

    /** Whether it is alive and still confines commands as it did at first. */
    default boolean isSound() {
        return true;
    }

    /** The hosts refused since the last call. */
    default List<Grant> takeRefusedHosts() {
        return List.of();
    }

    /** Ends every process in it. */
    @Override
    void close();
}
