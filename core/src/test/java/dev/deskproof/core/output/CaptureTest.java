package dev.deskproof.core.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.secret.Masker;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CaptureTest {
    private static final int LIMIT = 2000;
    private static final String TOKEN = "ghp_" + "a1".repeat(18);
    private static final String KEY_LINE = "QUJD0e+/".repeat(8);

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final StringBuilder live = new StringBuilder();

    private String capture(String text, int chunk) {
        file.reset();
        live.setLength(0);
        var capture = new Capture(LIMIT, new Masker(Set.of()), path -> file, Path.of("out.txt"), live::append);
        byte[] bytes = text.getBytes(UTF_8);
        for (int at = 0; at < bytes.length; at += chunk) {
            capture.write(bytes, at, Math.min(chunk, bytes.length - at));
        }
        return capture.finish("");
    }

    @Provide
    Arbitrary<String> outputs() {
        String key = "-----BEGIN PRIVATE KEY-----\n" + KEY_LINE + "\n" + KEY_LINE + "\n-----END PRIVATE KEY-----\n";
        return Arbitraries.of("naïve 東京 🙂", "\n", "\r\n", " " + TOKEN + " ", key, "x ".repeat(150))
                .list()
                .ofMaxSize(60)
                .map(pieces -> String.join("", pieces));
    }

    @Property(seed = "21", tries = 400)
    void howeverItArrivesOutputIsMaskedBoundedAndKeptWhole(
            @ForAll("outputs") String text, @ForAll @IntRange(min = 1, max = 300) int chunk) {
        String masked = new Masker(Set.of()).mask(text);

        String shown = capture(text, chunk);

        assertThat(shown + live + file.toString(UTF_8))
                .doesNotContain(TOKEN.substring(0, 12), TOKEN.substring(28), KEY_LINE.substring(0, 16));
        assertThat(shown.getBytes(UTF_8).length).isLessThanOrEqualTo(LIMIT);
        assertThat(masked.getBytes(UTF_8).length <= LIMIT ? shown : file.toString(UTF_8))
                .isEqualTo(masked);
    }

    @Test
    void coloursAreDroppedFromOutputButNotFromAClosingText() {
        String red = "\u001b[31mred\u001b[m\n";

        assertThat(capture(red, 3)).isEqualTo("red\n");
        assertThat(new Capture(LIMIT, new Masker(Set.of()), path -> file, Path.of("out.txt"), live::append).finish(red))
                .isEqualTo(red);
    }

    @Test
    void aFileThatCannotBeWrittenCostsOnlyTheFile() {
        var capture = new Capture(
                LIMIT,
                new Masker(Set.of()),
                path -> {
                    throw new IOException("No space left on device");
                },
                Path.of("out.txt"),
                live::append);

        assertThat(capture.finish("first\n" + "x\n".repeat(5000) + "last"))
                .startsWith("first")
                .endsWith("last")
                .contains("left out")
                .doesNotContain("out.txt");
    }
}
