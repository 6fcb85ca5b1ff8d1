package dev.deskproof.core.check;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;

/** One of the lists in {@code names.properties}. In an entry, a star stands for any text. */
final class Names {
    private static final Properties LISTS = Texts.properties(Names.class, "names.properties");

    private final Set<String> exact = new HashSet<>();
    private final List<String[]> starred = new ArrayList<>();

    Names(String key) {
        for (String entry : requireNonNull(LISTS.getProperty(key), key).split(" +", -1)) {
            if (entry.contains("*")) {
                starred.add(entry.split("\\*", -1));
            } else {
                exact.add(entry);
            }
        }
    }

    boolean has(String name) {
        if (exact.contains(name)) {
            return true;
        }
        for (String[] pieces : starred) {
            if (fits(name, pieces)) {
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
