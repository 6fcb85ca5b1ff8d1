package dev.deskproof.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;

/** Reads texts that ship beside a class, and words counts and lists. */
public final class Texts {
    private Texts() {}

    /** The resource with this name in the owner's package, without its final line break. */
    public static String of(Class<?> owner, String name) {
        try (InputStream resource = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(resource.readAllBytes(), UTF_8).stripTrailing();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Such as {@code 1 file} or {@code 2 files}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The first few items, and how many more there are. */
    public static String first(List<?> items, int most) {
        return items.stream().limit(most).map(String::valueOf).collect(joining(", "))
                + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    /** A resource of named texts. */
    public static Properties properties(Class<?> owner, String name) {
        var texts = new Properties();
        try {
            texts.load(new StringReader(of(owner, name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }
}
