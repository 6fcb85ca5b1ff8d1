package dev.deskproof.persistence.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrationsTest {
    @TempDir
    Path root;

    private Database open(String... scripts) {
        Path file = root.resolve("test.db");
        return new Database(file, new Migrations(file, scripts.length, version -> scripts[version - 1]));
    }

    private static List<Object> values(Database database) {
        return database.read(sql -> List.copyOf(sql.dsl().fetchValues("SELECT a FROM t")));
    }

    @Test
    void onlyTheMissingStepsRunAndAFailingOneUndoesThemAll() {
        String create = "CREATE TABLE t (a TEXT); INSERT INTO t VALUES ('kept')";
        String change = "UPDATE t SET a = a || '!'";
        open(create).close();

        assertThatThrownBy(() -> open(create, change, "nonsense")).isInstanceOf(ProblemException.class);
        try (Database old = open(create)) {
            assertThat(values(old)).containsExactly("kept");
        }
        open(create, change).close();
        try (Database migrated = open(create, change)) {
            assertThat(values(migrated)).containsExactly("kept!");
        }
    }

    @Test
    void everyBundledScriptIsApplied() {
        assertThat(Migrations.class.getResource((Migrations.CURRENT + 1) + ".sql"))
                .isNull();
    }
}
