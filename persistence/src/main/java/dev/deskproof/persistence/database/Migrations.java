package dev.deskproof.persistence.database;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import java.nio.file.Path;
import java.util.function.IntFunction;

/**
 * Brings a database to the current format. Version <i>n</i> is reached by the script {@code n.sql}; a released script
 * never changes.
 */
record Migrations(Path file, int current, IntFunction<String> scripts) {
    static final int CURRENT = 1;

    static Migrations bundled(Path file) {
        return new Migrations(file, CURRENT, version -> Texts.of(Migrations.class, version + ".sql"));
    }

    /** All steps happen in one transaction, so a crash leaves the old format whole. */
    void apply(Link writer) {
        if (requireKnown(writer.version()) < current) {
            writer.switchToWal();
            writer.inTransaction(sql -> {
                for (int next = requireKnown(writer.version()) + 1; next <= current; next++) {
                    writer.execute(scripts.apply(next));
                    writer.execute("PRAGMA user_version = " + next);
                }
                return current;
            });
        }
    }

    int requireKnown(int version) {
        if (version > current) {
            throw new ProblemException(
                    file + " has format " + version + ", from a newer Deskproof; this one knows up to " + current + ".",
                    "Use the newer version. Nothing was changed.");
        }
        return version;
    }
}
