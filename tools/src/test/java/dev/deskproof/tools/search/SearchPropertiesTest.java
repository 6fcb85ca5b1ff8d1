package dev.deskproof.tools.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.tools.files.Desk;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SearchPropertiesTest {
    private static final List<String> FILES = Stream.of("", "a/", "a/b/", "a/b/a/", "b/", "b/ab/")
            .flatMap(folder -> Stream.of("x.log", "x.c", "ba", "é y", "#z").map(name -> folder + name))
            .toList();

    @Provide
    Arbitrary<String> ignoreFile() {
        Arbitrary<String> path = Arbitraries.of(
                        "a", "b", "*", "**", "a*", "?", "*.log", "x.*", "[a-b]", "[!x]*", "é y", "\\#z")
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(parts -> String.join("/", parts));
        return Combinators.combine(
                        Arbitraries.of("", "", "!", "/", "!/", "#"),
                        path,
                        Arbitraries.of("\n", "\n", "/\n", " \n", "\r\n"))
                .as((start, middle, end) -> start + middle + end)
                .list()
                .ofMaxSize(4)
                .map(rules -> String.join("", rules));
    }

    @Property(seed = "4105", tries = 120, edgeCases = EdgeCasesMode.NONE)
    void seesTheFilesThatGitSees(
            @ForAll("ignoreFile") String exclude, @ForAll("ignoreFile") String top, @ForAll("ignoreFile") String nested)
            throws Exception {
        try (var desk = new Desk()) {
            desk.need("git", "init", "--quiet", "--template=");
            for (String file : FILES) {
                desk.file(file, "");
            }
            desk.file(".git/info/exclude", exclude);
            desk.file(".gitignore", top);
            desk.file("a/.gitignore", nested);
            List<String> expected = desk.run(
                            "git", "-c", "core.quotePath=false", "ls-files", "-o", "--exclude-standard")
                    .lines()
                    .toList();

            assertThat(found(desk, ".")).containsExactlyInAnyOrderElementsOf(expected);
            List<String> below =
                    expected.stream().filter(path -> path.startsWith("a/b/")).toList();
            if (!below.isEmpty()) {
                assertThat(found(desk, "a/b")).containsExactlyInAnyOrderElementsOf(below);
            }
        }
    }

    private static List<String> found(Desk desk, String path) throws Exception {
        return desk.call(SearchToolsTest.GLOB, "pattern", "*", "path", path)
                .lines()
                .filter(line -> !line.startsWith("No matches"))
                .toList();
    }

    @Provide
    Arbitrary<String> patterns() {
        Arbitrary<String> plain = Arbitraries.of(
                        "a",
                        "b",
                        "ab",
                        "A",
                        "b?",
                        "a*",
                        "a+?",
                        "b{0}",
                        ".",
                        "\\.",
                        "\\|",
                        "|",
                        "^",
                        "$",
                        "\\b",
                        "\\w",
                        "\\x61",
                        "[^a]",
                        "[a|)]",
                        "[]a]",
                        "(?i)",
                        "(?!ab)",
                        "\\Qa|\\E",
                        " ")
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(parts -> String.join("", parts));
        return Combinators.combine(
                        Arbitraries.of("%s%s", "%s(%s)", "(?:%s)?%s", "((%s)|%s)", "(%s){0,1}%s"), plain, plain)
                .as((shape, first, second) -> String.format(shape, first, second));
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.strings().withChars("aaabbbA .|").ofMaxLength(7);
    }

    @Property(seed = "4106", tries = 20_000)
    void theQuickLookNeverHidesAMatch(
            @ForAll("patterns") String pattern, @ForAll("lines") String line, @ForAll boolean ignoreCase) {
        var search = new LinePattern(pattern, false, ignoreCase);

        boolean found = search.clues().in(line).applyAsInt(0) >= 0
                && search.find("x\n" + line + "\ny", 2, 2 + line.length()) >= 0;

        assertThat(found)
                .isEqualTo(Pattern.compile(pattern, ignoreCase ? Pattern.CASE_INSENSITIVE : 0)
                        .matcher(line)
                        .find());
    }

    @Example
    void commonPatternsGiveTellingClues() {
        assertThat(RequiredText.of("\\b(parseInt|valueOf)\\(")).containsExactly("parseInt", "valueOf");
        assertThat(RequiredText.of(".*import [a-z]+\\.io|class \\w+")).containsExactly("import ", "class ");
    }
}
