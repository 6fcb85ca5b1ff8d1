package dev.deskproof.core;

/** A listener's place on a desk. */
public interface Subscription extends AutoCloseable {
    /** Ends the subscription. A run's subscriber first gets the events that have already happened. */
    @Override
    void close();
}
