package dev.deskproof.cli.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.cli.screen.Line;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    private static List<String> plain(List<Line> lines) {
        return lines.stream().map(Line::toString).toList();
    }

    @Test
    void laysOutListsCodeLinksAndTables() {
        String text = """
                # Title
                1. one two three four five six seven
                   - [docs](http://a.test)

                ```sh
                a line of code that is longer than the width
                ```
                | name | n |
                |---|---|
                | 東京 | 12 |
                """;

        assertThat(plain(new Markdown(text, 30).lines()))
                .containsExactly(
                        "Title",
                        "",
                        "1. one two three four five six",
                        "   seven",
                        "   • docs (http://a.test)",
                        "",
                        "  a line of code that is longer than the width",
                        "",
                        "name  n",
                        "━━━━  ━━",
                        "東京  12");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2*3*4",
                "rm *.txt and src/*.md",
                "__init__.py and obj.__dict__",
                "C:\\temp\\_x",
                "|a|b|\n|-|-|\n|`ls | wc`|kept|"
            })
    void losesNothingOfWhatOnlyLooksLikeMarkup(String text) {
        assertThat(plain(new Markdown(text, 80).lines())).isEqualTo(text.lines().toList());
    }

    @Test
    void realEmphasisLosesItsMarks() {
        assertThat(plain(new Markdown("**Note:** it is *so*, (_very_). 这是**重点**内容", 80).lines()))
                .containsExactly("Note: it is so, (very). 这是重点内容");
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of(
                        "word ",
                        "**bold** ",
                        "*",
                        "`",
                        "\n",
                        "\n\n",
                        "\n- item ",
                        "\n  - inner ",
                        "\n1. step ",
                        "\n```\n",
                        "\n# Head\n",
                        "\n> quote ",
                        "\n---\n",
                        "\n|a|b|\n|-|-|\n|1|2|\n",
                        "|wider cell|x|\n")
                .list()
                .ofMaxSize(25)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "41", tries = 1500)
    void streamingPrintsTheSameLinesAsTheWholeText(
            @ForAll("texts") String text, @ForAll @IntRange(min = 1, max = 12) int step) {
        var stream = new MarkdownStream(30);
        var printed = new ArrayList<Line>();
        for (int at = 0; at < text.length(); at += step) {
            stream.append(text.substring(at, Math.min(text.length(), at + step)));
            printed.addAll(stream.takeSettled());
        }
        printed.addAll(stream.unsettled());

        assertThat(plain(printed)).isEqualTo(plain(new Markdown(text, 30).lines()));
    }
}
