package dev.deskproof.tools.sandbox;

import dev.deskproof.core.text.Texts;
import java.util.List;
import java.util.stream.Stream;

/** The lists in this package's {@code .txt} resources: words separated by white space, with {@code #} comments. */
final class Listing {
    private Listing() {}

    static List<String> read(String name) {
        return Texts.of(Listing.class, name + ".txt")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .flatMap(line -> Stream.of(line.split(" ")))
                .toList();
    }

    /** Whether the name is the entry, or begins like an entry that ends in a star. */
    static boolean matches(String entry, String name) {
        return entry.endsWith("*") ? name.regionMatches(0, entry, 0, entry.length() - 1) : entry.equals(name);
    }
}
