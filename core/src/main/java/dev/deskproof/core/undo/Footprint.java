package dev.deskproof.core.undo;

import dev.deskproof.core.artifact.Span;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.store.Transaction;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * What a run's calls could have changed during a span.
 *
 * @param named the files that its calls wrote by name, each with the last such call
 * @param unnamed whether it also ran something that could write anywhere
 */
record Footprint(Map<Path, Effect> named, boolean unnamed) {
    static Footprint of(Transaction tx, Span span) {
        var named = new HashMap<Path, Effect>();
        boolean unnamed = false;
        for (Effect effect : tx.effects().from(span.first())) {
            Action action = effect.action();
            if (action == null || action.reach() == Action.Reach.NONE || !effect.hasStarted()) {
                continue;
            }
            if (!action.writesNamedFile()) {
                unnamed = true;
            } else if (effect.state() != Effect.State.FAILED) {
                named.put(span.workspace().resolve(action.target()).normalize(), effect);
            }
        }
        return new Footprint(named, unnamed);
    }

    boolean names(Path file) {
        return named.containsKey(file);
    }

    boolean mayHaveChanged(Path file) {
        return unnamed || names(file);
    }
}
