package dev.deskproof.core.toolbox;

import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.tool.ToolContext;
import java.time.Instant;
import java.util.function.BiFunction;

/** What the core's own tools know beyond any other. */
public interface OwnContext extends ToolContext {
    /** Reads the store, given the calling run as it is there. */
    <T> T read(BiFunction<Transaction, RunRecord, T> work);

    Instant now();
}
