package dev.deskproof.tools.files;

import static dev.deskproof.tools.files.Desk.READ;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.Proposal;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReadToolTest {
    @AutoClose
    final Desk desk = new Desk();

    @Test
    void theDeclaredToolsAreSmall() {
        JsonCodec json = desk.context.json();
        int bytes = new FileTools()
                .tools().stream()
                        .map(tool -> tool.spec(json))
                        .mapToInt(spec -> spec.description().length()
                                + json.write(spec.schema()).length())
                        .sum();

        assertThat(bytes).isLessThan(1100);
    }

    @Test
    void numbersLinesWithoutTheirEndings() throws Exception {
        desk.file("a.txt", "\uFEFFone\r\n東京\n\nfour");

        assertThat(desk.call(READ, "path", "a.txt")).isEqualTo("1\tone\n2\t東京\n3\t\n4\tfour");
        assertThat(desk.call(READ, "path", "a.txt", "offset", 2, "limit", 1))
                .isEqualTo("2\t東京\n[Lines 2-2 of 4. Go on with offset 3.]");
        assertThat(desk.call(READ, "path", "a.txt", "offset", 9)).isEqualTo("[There is no line 9: the last is 4.]");
    }

    @Test
    void followingTheNotesGivesEveryLineOnce() throws Exception {
        List<String> lines =
                IntStream.range(0, 3000).mapToObj(i -> "é".repeat(i % 97) + i).toList();
        Files.write(desk.workspace.resolve("long.txt"), lines);

        var seen = new ArrayList<String>();
        for (int offset = 1; offset > 0; ) {
            String page = desk.call(READ, "path", "long.txt", "offset", offset);
            assertThat(page.getBytes(UTF_8)).hasSizeLessThanOrEqualTo(desk.context.resultLimit());
            page.lines().filter(row -> !row.startsWith("[")).forEach(row -> seen.add(row.replaceFirst("\\d+\t", "")));
            Matcher note = Pattern.compile("of 3000. Go on with offset (\\d+)").matcher(page);
            offset = note.find() ? Integer.parseInt(note.group(1)) : 0;
        }

        assertThat(seen).isEqualTo(lines);
    }

    @Test
    void aLineOfGigabytesIsCutAndSaysHowToSeeMore() throws Exception {
        Path file = desk.file("huge.log", "first\n" + "x".repeat(100_000));
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(5L << 30);
        }

        assertThat(desk.call(READ, "path", "huge.log"))
                .isEqualTo("1\tfirst\n[Lines 1-1 of over 2. Go on with offset 2.]");
        assertThat(desk.call(READ, "path", "huge.log", "offset", 2))
                .startsWith("2\txxx")
                .contains("too long", "offset 3")
                .hasSizeLessThan(desk.context.resultLimit());
    }

    @Test
    void describesWhatIsNotText() throws Exception {
        desk.file("src/b.txt", "");
        desk.file("src/a/data.bin", "\0\1\2");
        Files.createDirectory(desk.workspace.resolve("empty"));

        assertThat(desk.call(READ, "path", "src")).isEqualTo("1\ta/\n2\tb.txt");
        assertThat(desk.call(READ, "path", ".")).isEqualTo("1\tempty/\n2\tsrc/");
        assertThat(desk.call(READ, "path", "empty")).isEqualTo("[The folder is empty.]");
        assertThat(desk.call(READ, "path", "src/b.txt")).isEqualTo("[The file is empty.]");
        assertThat(desk.call(READ, "path", "src/a/data.bin")).contains("binary", "3 bytes");
    }

    @Test
    void suggestsNearNames() throws Exception {
        desk.file("src/Parser.java", "");
        desk.file("src/notes.txt", "");

        assertThatThrownBy(() -> desk.call(READ, "path", "src/parsr.java"))
                .hasMessage("src/parsr.java does not exist. Similar: src/Parser.java");
        assertThatThrownBy(() -> desk.call(READ, "path", "Src/notes.txt")).hasMessageEndingWith("Similar: src");
    }

    @Test
    void readsTheFullTextOfALongResultUnasked() throws Exception {
        Path file = desk.file(desk.context.places.output().resolve("r1-1.txt"), "all of it");

        Proposal proposal = desk.propose(READ, "path", file.toString());

        assertThat(proposal.action().risk()).isEqualTo(Risk.SAFE);
        assertThat(proposal.work().call().text()).isEqualTo("1\tall of it");
    }
}
