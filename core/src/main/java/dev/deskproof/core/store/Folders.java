package dev.deskproof.core.store;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.workspace.Places;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** The folders that the store keeps beside its records. All paths are real and absolute. */
public interface Folders {
    /** Deskproof's data folder. */
    Path data();

    /**
     * The real path of a file or folder.
     *
     * @throws ProblemException if it does not exist
     */
    Path resolve(Path path);

    /**
     * The real path of a folder to work in.
     *
     * @throws ProblemException if it is missing, is not a folder, or is the store's own
     */
    Path workspaceAt(Path folder);

    /** Creates a folder for a conversation that was given none, under the general workspace's {@code work}. */
    Path createWorkFolder(ConversationId conversation);

    /** The workspace whose rules and settings hold in a folder: the general one for its work folders, else itself. */
    Path workspaceOf(Path folder);

    Places placesOf(ConversationId conversation, Path workspace, Path home);

    /** A run's places as one check is to have them: with a new temporary folder, and a cache that no bot can write to. */
    Places apartFrom(Places runs);

    /** Deletes the temporary folder of places from {@link #apartFrom}, as far as it can. */
    void discard(Places checks);

    /** Creates or replaces a file in a conversation's {@linkplain Places#output output folder}. */
    OutputStream createOutput(Path file) throws IOException;
}
