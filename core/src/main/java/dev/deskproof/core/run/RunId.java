package dev.deskproof.core.run;

import dev.deskproof.core.text.ShortIds;

/** Names a run. */
public record RunId(String value) {
    public static RunId fresh() {
        return new RunId(ShortIds.next('r'));
    }

    @Override
    public String toString() {
        return value;
    }
}
