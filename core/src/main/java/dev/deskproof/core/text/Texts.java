package dev.deskproof.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Reads texts that ship beside a class. */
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
