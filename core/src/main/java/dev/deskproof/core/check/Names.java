package dev.deskproof.core.check;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of the lists in {@code names.properties}. In an entry, a star stands for any text. */
final class Names {
    private static final Properties LISTS = Texts.properties(Names.class, "names.properties");

    private final Set<String> exact = new HashSet<>();

    // Every path of a snapshot is looked up, so an entry is tried only on names that start or end as it does.
    private final Map<Character, List<String[]>> byFirst = new HashMap<>();
    private final Map<Character, List<String[]>> byLast = new HashMap<>();
    private final List<String[]> openEnded = new ArrayList<>();

    Names(String key) {
        for (String entry : requireNonNull(LISTS.getProperty(key), key).split(" +", -1)) {
            String[] pieces = entry.split("\\*", -1);
            if (pieces.length == 1) {
                exact.add(entry);
            } else if (!entry.startsWith("*")) {
                byFirst.computeIfAbsent(entry.charAt(0), first -> new ArrayList<>())
                        .add(pieces);
            } else if (!entry.endsWith("*")) {
                byLast.computeIfAbsent(entry.charAt(entry.length() - 1), last -> new ArrayList<>())
                        .add(pieces);
            } else {
                openEnded.add(pieces);
            }
        }
    }

    boolean has(String name) {
        return !name.isEmpty()
                && (exact.contains(name)
                        || fitsAny(name, byFirst.get(name.charAt(0)))
                        || fitsAny(name, byLast.get(name.charAt(name.length() - 1)))
                        || fitsAny(name, openEnded));
    }

    private static boolean fitsAny(String name, @Nullable List<String[]> entries) {
        for (int i = 0; entries != null && i < entries.size(); i++) {
            if (fits(name, entries.get(i))) {
                return true;
            }
        }
        return false;
    }

    boolean hasAny(List<String> names) {
        for (String name : names) {
            if (has(name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean fits(String name, String[] pieces) {
        String end = pieces[pieces.length - 1];
        if (!name.startsWith(pieces[0]) || !name.endsWith(end)) {
            return false;
        }
        int at = pieces[0].length();
        for (int i = 1; i < pieces.length - 1; i++) {
            int found = name.indexOf(pieces[i], at);
            if (found < 0) {
                return false;
            }
            at = found + pieces[i].length();
        }
        return at <= name.length() - end.length();
    }
}
