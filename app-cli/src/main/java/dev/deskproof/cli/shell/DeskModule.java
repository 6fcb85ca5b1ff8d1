package dev.deskproof.cli.shell;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Provides;
import com.google.inject.ProvisionException;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.model.Protocol;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.tool.Toolkit;
import dev.deskproof.persistence.PersistenceModule;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.providers.ProvidersModule;
import dev.deskproof.tools.ToolsModule;
import java.util.Map;
import java.util.Set;

/** Picks the adapters, and feeds them to the builder. */
final class DeskModule extends AbstractModule {
    private final Map<String, String> environment;

    DeskModule(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    protected void configure() {
        binder().requireExplicitBindings();
        binder().disableCircularProxies();
        install(new PersistenceModule(SqliteStore.usualFolder(environment)));
        install(new ProvidersModule());
        install(new ToolsModule());
    }

    @Provides
    Deskproof desk(Store store, Set<Protocol> protocols, Set<Toolkit> toolkits) {
        return Deskproof.builder()
                .store(store)
                .protocols(protocols)
                .tools(toolkits)
                .environment(environment)
                .build();
    }

    static Deskproof open(Map<String, String> environment) {
        try {
            return Guice.createInjector(new DeskModule(environment)).getInstance(Deskproof.class);
        } catch (ProvisionException e) {
            throw e.getCause() instanceof ProblemException problem ? problem : e;
        }
    }
}
