package dev.deskproof.tools.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TextPropertiesTest {
    @Property(seed = "41", tries = 300)
    void theTextIsTheSameHoweverItIsDressedOrCut(
            @ForAll("lines") List<String> lines, @ForAll boolean marked, @ForAll boolean crlf, @ForAll boolean ended)
            throws IOException {
        String ending = crlf ? "\r\n" : "\n";
        String dressed = (marked ? "\uFEFF" : "") + String.join(ending, lines) + ending + "end" + (ended ? ending : "");
        var read = new StringBuilder();

        try (var text = new Text(new ByteArrayInputStream(dressed.getBytes(UTF_8)))) {
            for (String piece = text.next(); !piece.isEmpty(); piece = text.next()) {
                assertThat(Character.isHighSurrogate(piece.charAt(piece.length() - 1)))
                        .isFalse();
                read.append(piece);
            }
        }

        assertThat(read.toString()).isEqualTo(String.join("\n", lines) + "\nend\n");
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.of("", "a", "é", "😀")
                .list()
                .ofMinSize(1)
                .ofMaxSize(5)
                .map(few -> Collections.nCopies(8000, few).stream()
                        .flatMap(List::stream)
                        .toList());
    }
}
