package dev.deskproof.core.ticket;

import dev.deskproof.core.json.Json;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A ticket's failures since the user last decided about it.
 *
 * @param inARow by check
 * @param inAll the hand-overs that failed
 */
public record Strikes(Map<String, Integer> inARow, int inAll) {
    public static final Strikes NONE = new Strikes(Map.of(), 0);

    private static final int MOST_IN_A_ROW = 3;
    private static final int MOST_IN_ALL = 6;

    public Strikes {
        inARow = Collections.unmodifiableMap(new TreeMap<>(inARow));
    }

    /** After a hand-over that failed these, and no others. */
    public Strikes after(Collection<String> failed) {
        var next = new HashMap<String, Integer>();
        failed.forEach(name -> next.put(name, inARow.getOrDefault(name, 0) + 1));
        return new Strikes(next, inAll + 1);
    }

    public boolean areOut() {
        return inAll >= MOST_IN_ALL || inARow.values().stream().anyMatch(count -> count >= MOST_IN_A_ROW);
    }

    public Json toJson() {
        return Json.object("in_a_row", inARow, "in_all", inAll);
    }

    public static Strikes from(Json json) {
        var inARow = new HashMap<String, Integer>();
        json.get("in_a_row").fields().forEach((name, count) -> inARow.put(name, (int) count.longOr(0)));
        return new Strikes(inARow, (int) json.get("in_all").longOr(0));
    }
}
