package dev.deskproof.core.context;

import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.network.NetworkPolicy;
import java.util.function.Supplier;

/** The services that an adapter may need during a call. It is passed explicitly: nothing is thread-local. */
public interface CallContext {
    JsonCodec json();

    NetworkPolicy network();

    /**
     * The run's one instance of a type, made on first use. If it is {@link AutoCloseable}, it is closed when the run
     * ends, is stopped or leaves this process; a later call may then get a fresh one.
     */
    <T> T runScoped(Class<T> type, Supplier<? extends T> maker);
}
