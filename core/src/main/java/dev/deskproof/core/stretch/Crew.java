package dev.deskproof.core.stretch;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** How a run gets other runs to work for it. */
public interface Crew {
    /**
     * Starts a run in a post, and enters it on its ticket in the same transaction.
     *
     * @param conversation one to go on in; {@code null} for a new one
     */
    void start(RunRecord starter, Post post, String title, @Nullable ConversationId conversation);

    /** Has this process take up a run that nobody owns. */
    void adopt(RunId run);

    /** Returns when a run or one below it may have changed, or at once unless all is still as the caller saw it. */
    void awaitChange(RunId run, BooleanSupplier unchanged) throws InterruptedException;
}
