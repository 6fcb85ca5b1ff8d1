package dev.deskproof.providers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.model.ModelException;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** How a stream is divided never changes what it says. */
class StreamChunkingTest {
    @Provide
    Arbitrary<List<List<String>>> events() {
        return Arbitraries.of("a", " ", ":", "data:", "é", "漢", "🙂", "\u2028", "{}")
                .list()
                .ofMinSize(1)
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces))
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .list()
                .ofMaxSize(8);
    }

    @Property(seed = "20270102")
    void eventsSurviveAnyChunkingAndLineEnding(@ForAll("events") List<List<String>> events, @ForAll long seed)
            throws IOException {
        var random = new Random(seed);
        String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
        var wire = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "");
        for (List<String> lines : events) {
            wire.append(List.of("", ": ping" + end + end, "event: x" + end, "id: 1" + end)
                    .get(random.nextInt(4)));
            lines.forEach(line -> wire.append(line.startsWith(" ") || random.nextBoolean() ? "data: " : "data:")
                    .append(line)
                    .append(end));
            wire.append(end);
        }
        var stream = new EventStream(
                new FilterInputStream(new ByteArrayInputStream(wire.toString().getBytes(UTF_8))) {
                    @Override
                    public int read(byte[] target, int offset, int length) throws IOException {
                        return super.read(target, offset, Math.min(length, 1 + random.nextInt(9)));
                    }
                });

        for (List<String> lines : events) {
            assertThat(stream.next()).isEqualTo(String.join("\n", lines));
        }
        assertThat(stream.next()).isNull();
        assertThat(stream.strayText()).isEmpty();
    }

    @Property(seed = "20270102", tries = 300)
    void onlyLeadingThinkTagsAreReasoning(@ForAll boolean thinks, @ForAll long seed) {
        String answer = "<b>Use <think> and </think>.";
        String content = thinks ? "\n<think>1 < 2 </thin</think>\n\n" + answer : answer;
        var draft = new ReplyDraft(new TestContext(), () -> {});
        var tags = new ThinkTags(draft);
        var random = new Random(seed);
        int start = 0;
        while (start < content.length()) {
            int end = Math.min(content.length(), start + random.nextInt(12));
            tags.add(content.substring(start, end));
            start = end;
        }
        tags.finish();

        assertThat(draft.toReply("").text()).isEqualTo(answer);
        assertThat(draft.toReply("").reasoning()).isEqualTo(thinks ? "1 < 2 </thin" : "");
    }

    @Test
    void anOversizedLineIsRefused() {
        var stream = new EventStream(new ByteArrayInputStream(new byte[EventStream.LARGEST_EVENT + 1]));

        assertThatThrownBy(stream::next).isInstanceOf(ModelException.class).hasMessageContaining("16 MB");
    }
}
