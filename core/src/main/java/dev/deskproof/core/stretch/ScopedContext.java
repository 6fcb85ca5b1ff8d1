package dev.deskproof.core.stretch;

import dev.deskproof.core.context.CallContext;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.network.NetworkPolicy;
import java.util.function.Supplier;

/** The part of a call's context that models and tools share. */
abstract class ScopedContext implements CallContext {
    private final Equipment equipment;
    private final RunScope scope;

    ScopedContext(Equipment equipment, RunScope scope) {
        this.equipment = equipment;
        this.scope = scope;
    }

    @Override
    public final JsonCodec json() {
        return equipment.store().json();
    }

    @Override
    public final NetworkPolicy network() {
        return equipment.network();
    }

    @Override
    public final <T> T runScoped(Class<T> type, Supplier<? extends T> maker) {
        return scope.get(type, maker);
    }
}
