package dev.deskproof.tools.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.tools.TestContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeatbeltProfileTest {
    @Test
    void laterRulesNarrowEarlierOnesAndPathsStayText(@TempDir Path root) throws Exception {
        try (var run = new TestContext(root, root.resolve("home/say \"hi\""))) {
            Files.createDirectories(run.places.workspace().resolve(".git"));
            var git = new GitFolders(run.paths());
            var view = new View(run, git);
            String workspace = run.places.home() + "/say \\\"hi\\\"";

            assertThat(SeatbeltProfile.of(run.paths(), view, git, root.resolve("private"), OptionalInt.of(4321)))
                    .containsSubsequence(
                            "(deny default)",
                            "(deny file-read-data file-write* (subpath \"" + run.places.data() + "\"))",
                            "(allow file-read-data file-write* (subpath \"" + run.places.temp() + "\"))",
                            "(deny file-read-data file-write* (subpath \"" + run.places.home() + "\"))",
                            "(allow file-read-data file-write* (subpath \"" + workspace + "\"))",
                            "(deny file-write* (subpath \"" + workspace + "/.git/hooks\"))",
                            "(deny file-write* (literal \"" + workspace + "/.git\"))")
                    .containsOnlyOnce("network-outbound")
                    .endsWith("(remote ip \"localhost:4321\"))");
            assertThat(SeatbeltProfile.of(run.paths(), view, git, root.resolve("private"), OptionalInt.empty()))
                    .contains("(remote ip \"*:*\")");
        }
    }
}
