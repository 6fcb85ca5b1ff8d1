package dev.deskproof.core.effect;

import dev.deskproof.core.run.RunId;

/** Names a tool call by its run and its place in that run, from 1. */
public record EffectId(RunId run, int number) {
    @Override
    public String toString() {
        return run + "-" + number;
    }
}
