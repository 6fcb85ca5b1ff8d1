package dev.deskproof.providers;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** Hands out call ids that are acceptable and never repeat. The same ids in the same order get the same answers. */
final class CallIds {
    /** Nine letters and digits are the one form that every known server takes. */
    private static final int LENGTH = 9;

    private final Predicate<String> acceptable;
    private final Set<String> taken = new HashSet<>();

    CallIds(Predicate<String> acceptable) {
        this.acceptable = acceptable;
    }

    /** The id itself if it will do, or else a substitute. */
    String assign(String id) {
        if (acceptable.test(id) && taken.add(id)) {
            return id;
        }
        for (long number = taken.size(); ; number++) {
            String digits = Long.toString(number, Character.MAX_RADIX);
            String substitute = "c" + "0".repeat(LENGTH - 1 - digits.length()) + digits;
            if (taken.add(substitute)) {
                return substitute;
            }
        }
    }
}
