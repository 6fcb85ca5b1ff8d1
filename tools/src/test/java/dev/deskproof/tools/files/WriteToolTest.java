package dev.deskproof.tools.files;

import static dev.deskproof.tools.files.Desk.WRITE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.tools.TestContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class WriteToolTest {
    @AutoClose
    final Desk desk = new Desk();

    @Test
    void createsFoldersAndGivesTheUsualMode() throws Exception {
        Proposal proposal = desk.propose(WRITE, "path", "a/b/c.txt", "content", "naïve 🙂\n");
        assertThat(desk.workspace).isEmptyDirectory();

        assertThat(proposal.work().call().text()).isEqualTo("Created a/b/c.txt (12 bytes).");

        Path file = desk.workspace.resolve("a/b/c.txt");
        assertThat(file).content(UTF_8).isEqualTo("naïve 🙂\n");
        assertThat(desk.workspace.toFile().list()).containsExactly("a");
        assertThat(Files.getPosixFilePermissions(file))
                .isEqualTo(Files.getPosixFilePermissions(desk.file("usual", "")));
    }

    @Test
    void writesThroughALinkAndKeepsTheMode() throws Exception {
        Path script = desk.file("bin/go.sh", "old");
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxrw---x"));
        Path link = desk.link("go", "bin/go.sh");

        assertThat(desk.call(WRITE, "path", "go", "content", "new")).startsWith("Replaced bin/go.sh");

        assertThat(link).isSymbolicLink().hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(script)))
                .isEqualTo("rwxrw---x");
    }

    @Test
    void keepsWhatReadDoesNotShow() throws Exception {
        Path windows = desk.file("windows.txt", "\uFEFFa\r\nb\r\n");
        byte[] latin = "caf\u00e9 noir\n".getBytes(ISO_8859_1);
        Path old = Files.write(desk.workspace.resolve("old.txt"), latin);

        assertThat(desk.call(WRITE, "path", "windows.txt", "content", "a\nc\n")).contains("CRLF");
        assertThatThrownBy(() -> desk.call(WRITE, "path", "old.txt", "content", "caf\uFFFD blanc\n"))
                .hasMessageContaining("not UTF-8");
        assertThatThrownBy(
                        () -> desk.call(new EditTool(), "path", "old.txt", "old_string", "noir", "new_string", "crème"))
                .hasMessageContaining("not UTF-8");

        assertThat(windows).content(UTF_8).isEqualTo("\uFEFFa\r\nc\r\n");
        assertThat(old).hasBinaryContent(latin);
    }

    @Test
    void leavesAReadOnlyFileAlone() throws Exception {
        Path file = desk.file("locked", "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));

        assertThatThrownBy(() -> desk.call(WRITE, "path", "locked", "content", "new"))
                .hasMessageContaining("read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    void neverPutsTheMaskOverASecret() throws Exception {
        Path file = desk.file(".env", "KEY=fake-real-value\n");
        String masked = "KEY=" + Masker.MASK;

        assertThatThrownBy(() -> desk.propose(WRITE, "path", ".env", "content", masked))
                .hasMessageContaining("stands in");
        assertThatThrownBy(() -> desk.edit(".env", "KEY=", masked)).hasMessageContaining("stands in");
        assertThatThrownBy(() -> desk.edit(".env", masked, "A=1")).hasMessageContaining("before or after it");
        assertThat(file).hasContent("KEY=fake-real-value\n");

        desk.file("manual.md", "You will see " + Masker.MASK);
        assertThat(desk.call(WRITE, "path", "manual.md", "content", Masker.MASK + " shows"))
                .startsWith("Replaced");
    }

    @Test
    void anInterruptedWriteLeavesNothingBehind() throws Exception {
        Path file = desk.file("a.txt", "old");

        assertThatThrownBy(() -> Rewrite.apply(Location.of("a.txt", desk.context.paths()), before -> {
                    Thread.currentThread().interrupt();
                    return Content.of("new");
                }))
                .isInstanceOf(ProblemException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(file).hasContent("old");
        assertThat(desk.workspace.toFile().list()).containsExactly("a.txt");
    }

    @Test
    void aFullDiskKeepsTheOldContent() throws Exception {
        desk.need("bwrap", "--bind", "/", "/", "--size", "65536", "--tmpfs", desk.home.toString(), "true");

        String output = desk.run(
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--size",
                "65536",
                "--tmpfs",
                desk.home.toString(),
                ProcessHandle.current().info().command().orElseThrow(),
                "-cp",
                System.getProperty("java.class.path"),
                OnSmallDisk.class.getName(),
                desk.home.toString());

        assertThat(output).isEqualTo("full, old, [a.txt]");
    }

    static final class OnSmallDisk {
        private OnSmallDisk() {}

        public static void main(String[] arguments) throws Exception {
            var context = new TestContext(Path.of(arguments[0]));
            Path file = Files.writeString(context.places.workspace().resolve("a.txt"), "old");
            try {
                context.call(WRITE, "path", "a.txt", "content", "x".repeat(200_000));
            } catch (DiskFullException e) {
                System.out.print("full, " + Files.readString(file) + ", "
                        + List.of(file.getParent().toFile().list()));
            }
        }
    }
}
