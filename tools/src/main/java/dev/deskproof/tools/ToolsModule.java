package dev.deskproof.tools;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.deskproof.core.tool.Toolkit;

/** Adds the {@linkplain Tools#standard standard} toolkits to a {@code Set<Toolkit>}. */
public final class ToolsModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder<Toolkit> toolkits = Multibinder.newSetBinder(binder(), Toolkit.class);
        Tools.standard().forEach(toolkit -> toolkits.addBinding().toInstance(toolkit));
    }
}
