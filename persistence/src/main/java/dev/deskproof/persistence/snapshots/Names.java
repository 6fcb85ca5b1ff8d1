package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;

/**
 * File names as text that leads back to the same file. In a name that is not valid text, each byte outside ASCII is
 * written as U+FFFD and two hexadecimal digits. A URI is Java's only way to and from such bytes.
 */
final class Names {
    private static final char ESCAPE = '\uFFFD';

    private Names() {}

    static String text(Path path) {
        String plain = path.toString();
        if (plain.indexOf(ESCAPE) < 0 || File.separatorChar != '/') {
            return plain;
        }
        String encoded = Path.of("/").resolve(path).toUri().getRawPath();
        String bytes = URLDecoder.decode(encoded.replace("+", "%2B"), ISO_8859_1);
        var text = new StringBuilder();
        for (int i = path.isAbsolute() ? 0 : 1; i < bytes.length() - (bytes.endsWith("/") ? 1 : 0); i++) {
            char next = bytes.charAt(i);
            text.append(
                    next < 0x80 ? String.valueOf(next) : ESCAPE + HexFormat.of().toHexDigits((byte) next));
        }
        return text.toString();
    }

    /** @throws IllegalArgumentException if no file can have that name */
    static Path path(String text) {
        if (text.indexOf(ESCAPE) < 0 || File.separatorChar != '/') {
            return Path.of(text);
        }
        boolean absolute = text.startsWith("/");
        var uri = new StringBuilder("file:///");
        for (int i = absolute ? 1 : 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == ESCAPE && i + 2 < text.length() && text.charAt(i + 1) >= '8') {
                uri.append('%').append(text, i + 1, i + 3);
                i += 2;
            } else if (next < 0x80) {
                uri.append(next == '/' ? "/" : "%" + HexFormat.of().toHexDigits((byte) next));
            } else {
                throw new InvalidPathException(text, "Not the name of a file");
            }
        }
        Path path = Path.of(URI.create(uri.toString()));
        return absolute ? path : path.subpath(0, path.getNameCount());
    }

    /** The file that a snapshot's path names; empty if it would be no file inside the workspace. */
    static Optional<Path> resolve(Path workspace, String path) {
        try {
            Path file = workspace;
            for (String name : path.split("/", -1)) {
                file = file.resolve(path(name));
            }
            Path normal = file.normalize();
            boolean inside = !path.startsWith("/") && normal.startsWith(workspace) && !normal.equals(workspace);
            return inside ? Optional.of(normal) : Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** In any case, as some file systems would take it. */
    static boolean isRepository(String name) {
        return name.equalsIgnoreCase(".git");
    }
}
