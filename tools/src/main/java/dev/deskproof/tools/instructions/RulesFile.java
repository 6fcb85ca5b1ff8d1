package dev.deskproof.tools.instructions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deskproof.core.problem.Finding;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import dev.deskproof.core.workspace.PathPolicy;
import dev.deskproof.core.workspace.PathPolicy.Access;
import dev.deskproof.tools.files.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * One file of instructions.
 *
 * @param top the top of the workspace's repository, or else the workspace
 */
record RulesFile(Path path, Path top, PathPolicy policy) {
    private static final int LIMIT_KB = 32;
    private static final int LIMIT = LIMIT_KB << 10;
    private static final String SUBJECT = "instructions";

    /** The file under a heading; empty if it is blank or cannot be read, which {@link #examine} reports. */
    Optional<String> section() {
        try {
            String text = fitted(read()).replace("\uFEFF", "").strip();
            String label = isGlobal() ? "the user's global AGENTS.md" : new Location(path, policy).name();
            return text.isEmpty() ? Optional.empty() : Optional.of(text("section.md", label, text));
        } catch (ProblemException e) {
            return Optional.empty();
        }
    }

    Finding examine() {
        try {
            return read().length > LIMIT
                    ? new Finding(
                            SUBJECT,
                            "Only the first " + LIMIT_KB + " KB of " + path + " reach the prompt.",
                            "Shorten it.")
                    : Finding.healthy(SUBJECT, path.toString());
        } catch (ProblemException e) {
            return Finding.of(SUBJECT, e.problem());
        }
    }

    private boolean isGlobal() {
        return policy.places().data().equals(path.getParent());
    }

    private byte[] read() {
        try {
            var target = new Location(path.toRealPath(), policy);
            if (!mayRead(target)) {
                throw new ProblemException(
                        path + " is not read: it is a link to a file that runs may not see.",
                        "Replace the link with a copy.");
            }
            return target.read(LIMIT + 1);
        } catch (IOException e) {
            throw new Location(path, policy).explain(e);
        }
    }

    /** Folders above the workspace are hidden, yet their rules count, also by a link to a page in the repository. */
    private boolean mayRead(Location target) {
        boolean pageAbove = !path.startsWith(policy.places().workspace())
                && target.access() != Access.FORBIDDEN
                && target.real().startsWith(top)
                && target.real().toString().endsWith(".md");
        return isGlobal() || !target.isHidden() || pageAbove;
    }

    private String fitted(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (bytes.length <= LIMIT) {
            return text;
        }
        String kept = text.substring(0, text.lastIndexOf('\n') + 1);
        long next = kept.chars().filter(c -> c == '\n').count() + 1;
        return kept
                + (isGlobal()
                        ? text("cut-out-of-reach.md", LIMIT_KB)
                        : text("cut.md", LIMIT_KB, new Location(path, policy).name(), next));
    }

    private static String text(String resource, Object... values) {
        return String.format(Locale.ROOT, Texts.of(RulesFile.class, resource), values);
    }
}
