package dev.deskproof.providers;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.deskproof.core.model.Protocol;

/** Contributes the built-in protocols to the injector's {@code Set<Protocol>}. */
public final class ProvidersModule extends AbstractModule {
    @Override
    protected void configure() {
        var protocols = Multibinder.newSetBinder(binder(), Protocol.class);
        for (Protocol protocol : Providers.protocols()) {
            protocols.addBinding().toInstance(protocol);
        }
    }
}
