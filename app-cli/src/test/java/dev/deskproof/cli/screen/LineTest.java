package dev.deskproof.cli.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class LineTest {
    @Provide
    Arbitrary<String> hostile() {
        return Arbitraries.of(
                        "\u001b", "[", "]", "2J", "0;x", "\u0007", "\\", "\u009b", "\r", "\n", "\b", "\u202e", "a")
                .list()
                .ofMaxSize(12)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "42")
    void noControlCharacterSurvives(@ForAll("hostile") String text) {
        assertThat(Line.of(text).render(true) + Controls.reveal(text).replace("\n", ""))
                .doesNotContainPattern("[\\p{Cc}\\u202e]");
    }

    @Provide
    Arbitrary<String> words() {
        return Arbitraries.of("a", "word", " ", "東京", "🙂", "é")
                .list()
                .ofMaxSize(60)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "43")
    void wrappingFitsTheWidthAndDropsOnlySpaces(
            @ForAll("words") String text, @ForAll @IntRange(min = 2, max = 30) int width) {
        List<Line> lines = Line.of(text).wrappedTo(width);

        assertThat(lines).allMatch(line -> line.width() <= width);
        assertThat(Line.join(lines).toString().replace(" ", "")).isEqualTo(text.replace(" ", ""));
    }
}
