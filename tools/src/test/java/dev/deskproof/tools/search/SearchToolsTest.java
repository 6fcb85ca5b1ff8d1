package dev.deskproof.tools.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.tools.files.Desk;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchToolsTest {
    static final Tool GREP = new SearchTools().tools().getFirst();
    static final Tool GLOB = new SearchTools().tools().getLast();

    @AutoClose
    final Desk desk = new Desk();

    @Test
    void bothAreFoundThroughToolSearch() {
        assertThat(new SearchTools().tools()).allSatisfy(tool -> {
            assertThat(tool.group()).contains("search");
            assertThat(tool.spec(desk.context.json())
                            .schema()
                            .get("required")
                            .at(0)
                            .text())
                    .isEqualTo("pattern");
        });
    }

    @Test
    void showsMatchesUnderTheirFilesWithContext() throws Exception {
        desk.file("a.txt", "\nhit\n3\nhit\n5\n6\n7\nhit");
        desk.file("src/b.java", "Hit(1)\r\nmiss\r\n");

        assertThat(desk.call(GREP, "pattern", "h.t$", "context", 1))
                .isEqualTo("a.txt\n1-\n2:hit\n3-3\n4:hit\n5-5\n--\n7-7\n8:hit");
        assertThat(desk.call(GREP, "pattern", "hit(", "literal", true, "ignore_case", true))
                .isEqualTo("src/b.java\n1:Hit(1)");
        assertThat(desk.call(GREP, "pattern", "[[:digit:]]\\)$", "path", "src/b.java"))
                .isEqualTo("src/b.java\n1:Hit(1)");
        assertThat(desk.call(GREP, "pattern", "it", "files_only", true)).isEqualTo("a.txt\nsrc/b.java");
        assertThat(desk.call(GREP, "pattern", "it", "files_only", true, "glob", "!src"))
                .isEqualTo("a.txt");
        assertThatThrownBy(() -> desk.call(GREP, "pattern", "hit(")).hasMessageContaining("set literal");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "*.ts | a.ts src/b.ts src/deep/c.ts",
                "**/*.{tsx,md} | src/d.tsx",
                "src/*.ts | src/b.ts",
                "src/**/*.ts | src/b.ts src/deep/c.ts",
                "./*.ts | a.ts",
                "src/deep/ | src/deep/c.ts",
                "src/** | src/b.ts src/d.tsx src/deep/c.ts"
            })
    void findsFilesByName(String glob, String expected) throws Exception {
        for (String name : List.of("a.ts", "src/b.ts", "src/deep/c.ts", "src/d.tsx")) {
            desk.file(name, "");
        }

        assertThat(desk.call(GLOB, "pattern", glob)).isEqualTo(expected.replace(' ', '\n'));
    }

    @Test
    void saysWhatItLeftOut() throws Exception {
        desk.file(".gitignore", "build/\n");
        desk.file(".git/packed", "needle");
        desk.file("build/out.txt", "needle");
        desk.file("data.bin", "\0needle");
        desk.file("huge.log", "needle\n".repeat(3_000_000));
        desk.link("file-link", desk.file(desk.home.resolve("diary"), "needle"));
        desk.link("folder-link", desk.home);

        assertThat(desk.call(GREP, "pattern", "needle"))
                .startsWith("No matches. What git ignores was skipped")
                .contains("binary: data.bin", "links: file-link and 1 more", "16 MB (use grep in bash): huge.log");
        assertThat(desk.call(GREP, "pattern", "needle", "include_ignored", true))
                .startsWith("build/out.txt\n1:needle\n[");
        assertThat(desk.call(GREP, "pattern", "needle", "path", "build")).isEqualTo("build/out.txt\n1:needle");
    }

    @Test
    void leaveToSearchAFolderDoesNotOpenTheCredentialsInIt() throws Exception {
        desk.file(desk.home.resolve("notes"), "needle");
        desk.file(desk.home.resolve(".ssh/id"), "needle");
        desk.file(desk.context.places.data().resolve("store"), "needle");

        Proposal home = desk.propose(GREP, "pattern", "needle", "path", "~", "files_only", true);
        desk.context.roots = List.of(desk.home.getParent());

        assertThat(home.action().risk()).isEqualTo(Risk.APPROVE);
        assertThat(home.work().call().text())
                .isEqualTo(desk.home.resolve("notes").toString());
        assertThat(desk.call(GLOB, "pattern", "*", "path", "..")).isEqualTo("No matches.");
    }

    @Test
    void outputIsBounded() throws Exception {
        desk.file("many.txt", "needle\n".repeat(5000));
        desk.file("min.js", "a;".repeat(100_000) + "pin" + ";b".repeat(100_000));

        assertThat(desk.call(GREP, "pattern", "needle"))
                .hasSizeLessThan(desk.context.resultLimit())
                .containsPattern("\\[\\d+ more not shown");
        assertThat(desk.call(GREP, "pattern", "pin")).contains("1:…", "a;pin;b").hasSizeLessThan(500);
    }

    @Test
    void aCostlyPatternGivesUpOnTheFileAndSaysSo() throws Exception {
        desk.file("a.txt", "a".repeat(5000) + "!\n");
        desk.file("b.txt", "a".repeat(12) + "\n");

        assertThat(desk.call(GREP, "pattern", "^(.*a){12}$")).contains("b.txt\n1:", "backtracks too much: a.txt");
    }

    @Test
    void aStopEndsTheSearch() throws Exception {
        desk.file("a.txt", "needle");
        Proposal proposal = desk.propose(GREP, "pattern", "needle");

        Thread.currentThread().interrupt();

        assertThatThrownBy(proposal.work()::call).isInstanceOf(InterruptedException.class);
    }

    @Test
    void aLinkedWorktreeObeysItsRepositorysExcludes() throws Exception {
        desk.file("main/.git/info/exclude", "*.log\n");
        desk.file("main/.git/worktrees/side/commondir", "../..\n");
        desk.file("side/.git", "gitdir: ../main/.git/worktrees/side\n");
        desk.file("side/a.log", "");
        desk.file("side/a.txt", "");

        assertThat(desk.call(GLOB, "pattern", "*")).isEqualTo("side/a.txt");
    }
}
