package dev.deskproof.core.model;

import java.util.Optional;
import java.util.Set;

/** A language model. One instance serves many runs at once. */
public interface Model extends AutoCloseable {
    /** The context window assumed for a model that does not state one, in tokens. */
    int USUAL_WINDOW = 128_000;

    /**
     * Says which model this is and where it runs, without any secret. It must be the same after a restart: a run is
     * taken up only by a process whose model has the endpoint that the run began with.
     */
    String endpoint();

    /** An endpoint without the server's address, which is no business of whoever is shown a receipt. */
    static String nameIn(String endpoint) {
        return endpoint.replaceFirst(" at \\w+://.*", "");
    }

    /**
     * Makes one attempt at the next reply; Deskproof does the retrying. A stop interrupts the calling thread.
     *
     * @throws ModelException for any failure that the endpoint or the network caused
     */
    Message.Reply answer(ModelRequest request, ModelContext context) throws InterruptedException;

    /** In tokens. Tool results are sized to it. */
    default int contextWindow() {
        return USUAL_WINDOW;
    }

    /** What it costs; empty if that is not known. The {@code price} setting takes its place. */
    default Optional<Price> price() {
        return Optional.empty();
    }

    /** The keys that this model holds, which are masked wherever a tool or an error shows them. */
    default Set<String> secrets() {
        return Set.of();
    }

    /** Releases connections. Called when the desk closes. */
    @Override
    default void close() {}
}
