package dev.deskproof.core;

import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.ApprovalId;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.store.Store;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Tells each listener once of each pending approval in the runs that this desk owns. */
final class ApprovalListeners {
    private final Store store;
    /** For each listener, the approval of each run that it last heard of. */
    private final Map<Consumer<? super Approval>, Map<RunId, ApprovalId>> told = new ConcurrentHashMap<>();

    ApprovalListeners(Store store) {
        this.store = store;
    }

    boolean any() {
        return !told.isEmpty();
    }

    Subscription add(Consumer<? super Approval> listener) {
        told.putIfAbsent(listener, new ConcurrentHashMap<>());
        return () -> told.remove(listener);
    }

    void announce(RunId run) {
        if (any()) {
            store.read(tx -> tx.approvals().pendingFor(run))
                    .ifPresent(approval -> told.forEach((listener, heard) -> {
                        if (!approval.id().equals(heard.put(run, approval.id()))) {
                            Thread.ofVirtual().name("deskproof-approval").start(() -> tell(listener, approval));
                        }
                    }));
        }
    }

    /** The run is no longer this desk's. */
    void forget(RunId run) {
        told.values().forEach(heard -> heard.remove(run));
    }

    /** A listener's bug is its own: it is logged, and harms neither the run nor other listeners. */
    static <T> void tell(Consumer<? super T> listener, T news) {
        try {
            listener.accept(news);
        } catch (RuntimeException e) {
            System.getLogger("dev.deskproof").log(System.Logger.Level.WARNING, "A listener failed", e);
        }
    }
}
