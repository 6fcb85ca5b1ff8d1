package dev.deskproof.core.tool;

import dev.deskproof.core.context.CallContext;
import dev.deskproof.core.permission.Grant;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** Everything that one tool call knows about its run. */
public interface ToolContext extends CallContext, Surroundings {
    /** Identifies this call across restarts and retries, so it can serve as another service's idempotency key. */
    String effectId();

    /** The values that whoever started the run attached to it. The model never sees them and cannot change them. */
    Map<String, String> caller();

    /** Whether a host may be reached at this moment. Thread-safe, and good for as long as the run lives. */
    HostAccess accessTo(Grant host);

    /** The hosts that the user has allowed by name at this moment. As lasting and thread-safe as {@link #accessTo}. */
    List<Grant> namedHosts();

    /**
     * Takes the call's output, as UTF-8, while it works. Watchers see it live; any amount is accepted in bounded memory.
     * It is thread-safe, need not be closed, and ignores what comes after the call has ended.
     */
    OutputStream output();

    /** The most bytes of text that reach the model uncut. */
    int resultLimit();

    /** What a run may do with a host. */
    enum HostAccess {
        REFUSED,
        /** Allowed by the mode or a wildcard, which does not extend to this machine or a private network. */
        IF_PUBLIC,
        /** The user allowed this very name. */
        NAMED
    }
}
