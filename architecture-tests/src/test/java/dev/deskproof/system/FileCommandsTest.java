package dev.deskproof.system;

import static dev.deskproof.system.ModelServer.call;
import static dev.deskproof.system.ModelServer.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FileCommandsTest extends TerminalTest {
    @BeforeEach
    void changeTwoFiles() throws IOException {
        Files.writeString(work.resolve("report"), "old\r\n");
        server.plays(
                call("read", "path", "report"),
                call("edit", "path", "report", "old_string", "old", "new_string", "new"),
                call("write", "path", "total.txt", "content", "42\n"),
                text("Written"));
        assertThat(deskproof("run", "--contains", "total.txt", "42", "Add it up")
                        .exit())
                .isZero();
    }

    @Test
    void diffTakesARunAJobOrAPath() {
        assertThat(deskproof("diff", newest("jobs")).out()).contains("-old\r\n+new\r\n", "+42");
        assertThat(deskproof("diff", "report").out()).contains("+new").doesNotContain("+42");
        assertThat(deskproof("diff", "--stat").out()).containsPattern("~ report +\\+1 -1");
        assertThat(deskproof("diff", "r0000").err()).contains("no run");
    }

    @Test
    void undoNamesWhatItLeavesAndRedoBringsTheRestBack() throws IOException {
        Files.writeString(work.resolve("total.txt"), "mine");

        Ran undone = deskproof("undo");

        assertThat(undone.exit()).isEqualTo(3);
        assertThat(undone.out()).containsSubsequence("Undone", "report", "Left alone", "total.txt", "changed since");
        assertThat(work.resolve("report")).hasContent("old");
        assertThat(deskproof("redo").exit()).isZero();
        assertThat(work.resolve("report")).hasContent("new");
        assertThat(work.resolve("total.txt")).hasContent("mine");
    }

    @Test
    void aVersionIsPrintedByteForByte() {
        assertThat(deskproof("versions", "report").out()).containsSubsequence("as the run found it", "by edit");
        assertThat(deskproof("versions", "report", "1").out()).isEqualTo("old\r\n");
        assertThat(deskproof("versions", "report", "3").exit()).isEqualTo(1);
    }

    @Test
    void aSavedPageVerifiesUntilAFileChanges() throws IOException {
        assertThat(deskproof("receipt").out()).containsSubsequence("verified", "Add it up", "✓ total.txt", "sha256");
        deskproof("receipt", "-o", "../receipt.html");

        assertThat(deskproof("verify", "../receipt.html").out()).contains("The receipt holds");
        Files.writeString(work.resolve("total.txt"), "420\n");
        Ran changed = deskproof("verify", "../receipt.html");
        assertThat(changed.exit()).isEqualTo(4);
        assertThat(changed.out()).contains("✗ total.txt", "does not hold");
        assertThat(deskproof("verify", "report").err()).contains("not a Deskproof receipt");
        assertThat(deskproof("receipt").out())
                .as("verifying leaves the last run as it was")
                .contains("Add it up");
    }
}
