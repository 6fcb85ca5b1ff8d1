package dev.deskproof.persistence.snapshots;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.eclipse.jgit.ignore.IgnoreNode;
import org.jspecify.annotations.Nullable;

/** The ignore rules that one folder sets. JGit is loaded only if there are any. */
final class IgnoreRules {
    private static final int LARGEST_FILE = 1 << 18;
    /** Matching takes time that grows with this power of a name's length. A rule that is left out hides nothing. */
    private static final int MOST_STARS = 6;

    private final @Nullable IgnoreNode rules;

    IgnoreRules(Folder folder, boolean isRepository) {
        var text = new StringBuilder();
        if (isRepository) {
            try (Folder git = folder.child(Path.of(".git"));
                    Folder info = git.child(Path.of("info"))) {
                read(info, Path.of("exclude"), text);
            }
        }
        read(folder, Path.of(".gitignore"), text);
        this.rules = text.isEmpty() ? null : parse(text.toString());
    }

    /** {@code null} if no rule speaks of this path, which is relative to the folder. */
    @Nullable
    Boolean ignore(String path, boolean isFolder) {
        return rules == null ? null : rules.checkIgnored(path, isFolder);
    }

    private static void read(Folder folder, Path name, StringBuilder rules) {
        try {
            if (!folder.stat(name).isFile()) {
                return;
            }
            try (InputStream in = folder.read(name)) {
                new String(in.readNBytes(LARGEST_FILE), UTF_8)
                        .replace("\uFEFF", "")
                        .lines()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .filter(line -> line.length() - line.replace("*", "").length() <= MOST_STARS)
                        .forEach(line -> rules.append(line).append('\n'));
            }
        } catch (IOException ignored) {
            // Git too takes an unreadable file for an empty one.
        }
    }

    private static IgnoreNode parse(String text) {
        var rules = new IgnoreNode();
        try {
            rules.parse(new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rules;
    }
}
