package dev.deskproof.core.ledger;

import dev.deskproof.core.conversation.ConversationId;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stored ledger. Rows are only ever added. Lists are oldest first, with each entry as it stands now. */
public interface LedgerRecords {
    /**
     * Adds an entry, and returns it with its id.
     *
     * @param origin the {@linkplain Conversation#origin origin} of the conversation that its scope lies in, if in one
     */
    Requirement add(Requirement entry, Path workspace, @Nullable ConversationId origin);

    /** Adds a new status for an entry. */
    void restate(Requirement entry);

    Optional<Requirement> find(Requirement.Id id);

    /** The workspace whose ledger has an entry. */
    Path workspaceOf(Requirement.Id id);

    /** Every entry of a workspace, whatever its scope. */
    List<Requirement> in(Path workspace);

    /** The entries that hold in the whole workspace, and those that lie in a conversation. */
    List<Requirement> around(Path workspace, ConversationId origin);

    /** Those that wait for confirmation, in any workspace, unless they are about a job that is no longer open. */
    List<Requirement> proposed();
}
