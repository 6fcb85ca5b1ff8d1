package dev.deskproof.tools.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class FramingTest {
    @Property(seed = "20270102")
    void findsTheMarkHoweverTheOutputIsCut(
            @ForAll("nearMarks") String text, @ForAll @IntRange(min = 1, max = 20) int piece) throws IOException {
        var in = new ByteArrayInputStream((text + "\377secret0042later").getBytes(ISO_8859_1)) {
            @Override
            public synchronized int read(byte[] bytes, int offset, int length) {
                return super.read(bytes, offset, Math.min(length, piece));
            }
        };
        var marked = new MarkedOutput(in, new MarkedOutput.Marks("secret"));
        var out = new ByteArrayOutputStream();

        assertThat(marked.copyToMark(out)).contains(new MarkedOutput.Mark(MarkedOutput.Kind.SHELL, 42));
        assertThat(out.toString(ISO_8859_1)).isEqualTo(text);
        assertThat(marked.copyToMark(out)).isEmpty();
        assertThat(out.toString(ISO_8859_1)).isEqualTo(text + "later");
    }

    @Provide
    Arbitrary<String> nearMarks() {
        return Arbitraries.of("\377", "\377secre", "\377s", "0042", "\0", "\n")
                .list()
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "20270102", tries = 200)
    void bashReadsAQuotedTextBackUnchanged(@ForAll("texts") String text) throws IOException {
        Process bash = Threads.spawn(List.of("bash", "-s"), Map.of("LANG", "C.UTF-8"), Path.of("/"));
        try (OutputStream input = bash.getOutputStream()) {
            input.write(Scripts.foreground("printf %s " + Scripts.quote(text)).getBytes(UTF_8));
        }
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(text);
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.strings()
                .withCharRange('\u0001', '\u017f')
                .withChars("'\\\n$a1")
                .ofMaxLength(60);
    }
}
