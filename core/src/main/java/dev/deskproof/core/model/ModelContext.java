package dev.deskproof.core.model;

import dev.deskproof.core.context.CallContext;

/** Where a model shows its reply as it forms. Streaming is optional; the returned reply is what counts. */
public interface ModelContext extends CallContext {
    /** The next piece of the reply's text. */
    void text(String piece);

    /** The next piece of readable thinking. */
    void reasoning(String piece);
}
