package dev.deskproof.persistence;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import dev.deskproof.core.store.Store;
import java.nio.file.Path;

/** Binds the {@link Store} in a data folder. */
public final class PersistenceModule extends AbstractModule {
    private final Path folder;

    public PersistenceModule(Path folder) {
        this.folder = folder;
    }

    @Provides
    @Singleton
    Store store() {
        return SqliteStore.open(folder);
    }
}
