package dev.deskproof.tools.files;

import static dev.deskproof.tools.files.Desk.EDIT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.tool.Proposal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditToolTest {
    private static final String CODE = "class A {\n\tint total() {\n\t\treturn price * count;\n\t}\n}\n";

    @AutoClose
    final Desk desk = new Desk();

    @Test
    void keepsTheByteOrderMarkEndingsAndMode() throws Exception {
        Path script = desk.file("go.sh", "\uFEFFone\r\ntwo\r\nthree");
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));

        assertThat(desk.edit("go.sh", "one\ntwo", "one\n2")).isEqualTo("Edited go.sh at line 2.");

        assertThat(Files.readString(script)).isEqualTo("\uFEFFone\r\n2\r\nthree");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(script)))
                .isEqualTo("rwxr-xr-x");
    }

    @ParameterizedTest
    @CsvSource({
        "aRNbRNc,    b,      xNy,     aRNxRNyRNc",
        "aRNb,       b,      bNc,     aRNbRNc",
        "aRNbNcRNd,  aNbNcNd, ANBNCND, ARNBNCRND",
        "aNbRN,      a,      aNx,     aNxNbRN",
        "aRNbRN,     aN,     '',      bRN",
        "aRNbRN,     aRNb,   aNb,     aNbRN",
        "aNbN,       aRNb,   aRNc,    aNcN",
        "aRNbRN,     aNb,    aRNc,    aRNcRN"
    })
    void newLinesTakeTheEndingsAroundThem(String file, String old, String replacement, String expected) {
        Function<String, Content> spelt =
                text -> Content.of(text.replace('R', '\r').replace('N', '\n'));

        var edit = new Edit(spelt.apply(old), spelt.apply(replacement), false);

        assertThat(edit.applyTo(spelt.apply(file)).content()).isEqualTo(spelt.apply(expected));
    }

    @Test
    void anAmbiguousEditNamesTheLines() throws Exception {
        Path file = desk.file("a", "x = 1\ny = 2\nx = 1\naaa\n");

        assertThatThrownBy(() -> desk.edit("a", "x = 1", "z")).hasMessageContaining("2 times, at lines 1, 3.");
        assertThatThrownBy(() -> desk.edit("a", "aa", "z")).hasMessageContaining("2 times, at line 4.");
        assertThat(desk.call(EDIT, "path", "a", "old_string", "x", "new_string", "xx", "replace_all", true))
                .isEqualTo("Edited a in 2 places, from line 1.");
        assertThat(file).hasContent("xx = 1\ny = 2\nxx = 1\naaa\n");
    }

    @Test
    void aMissSaysWhatDiffers() throws Exception {
        desk.file("A.java", CODE);

        assertThatThrownBy(() -> desk.edit("A.java", "int total() {\n    return price * count;", "x"))
                .hasMessageContainingAll(
                        "Only whitespace", "at line 3:\n2\t\tint total() {\n3\t\t\treturn price * count;");
        assertThatThrownBy(() -> desk.edit("A.java", "3\t\t\treturn price * count;", "x"))
                .hasMessageContaining("line numbers");
        assertThatThrownBy(() -> desk.edit("A.java", "return price + count;", "return price * count;"))
                .hasMessageContainingAll("at line 3, so the edit may already have been made", "3\t\t\treturn");
        assertThatThrownBy(() -> desk.edit("A.java", "wholly unlike", "x")).hasMessageContaining("Nothing in the file");
    }

    @Test
    void refusesWhatMakesNoSenseOrIsTooLarge() throws Exception {
        desk.file("big", "x".repeat(Content.LIMIT) + "y");
        desk.file("many", "x".repeat(100_000));

        assertThatThrownBy(() -> desk.edit("big", "", "z")).hasMessageContaining("empty");
        assertThatThrownBy(() -> desk.edit("big", "y", "y")).hasMessageContaining("the same");
        assertThatThrownBy(() -> desk.edit("big", "y", "z")).hasMessageContaining("16 MB");
        assertThatThrownBy(() -> desk.edit("none", "y", "z")).hasMessageContaining("does not exist");
        assertThatThrownBy(() -> desk.call(
                        EDIT,
                        "path",
                        "many",
                        "old_string",
                        "x",
                        "new_string",
                        "y".repeat(100_000),
                        "replace_all",
                        true))
                .hasMessageContaining("32 MB");
    }

    @Test
    void keepsAChangeMadeAfterTheProposal() throws Exception {
        Path file = desk.file("a", "one\ntwo\n");
        Proposal proposal = desk.propose(EDIT, "path", "a", "old_string", "two", "new_string", "2");
        Files.writeString(file, "mine\none\ntwo\n");

        proposal.work().call();

        assertThat(file).hasContent("mine\none\n2\n");
    }

    @Test
    void givesWayToAChangeMadeWhileItWrites() throws Exception {
        Path file = desk.file("a", "one");

        assertThatThrownBy(() -> Rewrite.apply(Location.of("a", desk.context.paths()), before -> {
                    assertThat(desk.workspace.resolve("a").toFile().setLastModified(1000))
                            .isTrue();
                    return Content.of("two");
                }))
                .hasMessageContaining("Something else changed a");

        assertThat(file).hasContent("one");
        assertThat(desk.workspace.toFile().list()).containsExactly("a");
    }

    @Test
    void editsFromManyRunsAllLand() throws Exception {
        Path file = desk.file(
                "a", IntStream.range(0, 16).mapToObj(i -> "<" + i + ">").collect(joining()));

        try (ExecutorService runs = Executors.newVirtualThreadPerTaskExecutor()) {
            runs.invokeAll(IntStream.range(0, 16)
                    .<Callable<String>>mapToObj(i -> () -> desk.edit("a", "<" + i + ">", "x"))
                    .toList());
        }

        assertThat(file).hasContent("x".repeat(16));
    }
}
