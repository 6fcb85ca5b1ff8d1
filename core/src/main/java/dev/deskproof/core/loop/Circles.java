package dev.deskproof.core.loop;

import java.util.LinkedHashMap;
import java.util.Map;

/** Counts the steps in a row that have each been taken at least twice before, in whatever order. */
final class Circles {
    private static final int REMEMBERED = 5_000;

    /** What the latest step shows. */
    enum Finding {
        NONE,
        SUSPECT,
        LOOP
    }

    private final Map<Long, Integer> seen = new LinkedHashMap<>();
    private final int suspectAt;
    private final int loopAt;
    private int streak;

    Circles(int suspectAt, int loopAt) {
        this.suspectAt = suspectAt;
        this.loopAt = loopAt;
    }

    Finding see(long step) {
        streak = seen.merge(step, 1, Integer::sum) > 2 ? streak + 1 : 0;
        if (seen.size() > REMEMBERED) {
            seen.remove(seen.keySet().iterator().next());
        }
        return streak >= loopAt ? Finding.LOOP : streak == suspectAt ? Finding.SUSPECT : Finding.NONE;
    }

    void forget() {
        seen.clear();
        streak = 0;
    }
}
