package dev.deskproof.tools.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class EditPropertiesTest {
    private static final String OLD = "<one\ntwo>";

    @Provide
    Arbitrary<String> bytes() {
        return Arbitraries.of("\n", "\r\n", "\r", "a", " ", "\0", "\u00FF", "\u00C3", "\u00EF\u00BB\u00BF")
                .list()
                .ofMaxSize(30)
                .map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<String> text() {
        return Arbitraries.of("\n", "<", ">", "one", "two", "é")
                .list()
                .ofMaxSize(6)
                .map(pieces -> String.join("", pieces));
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.of("a", "b", "", "-- c", "é").list().ofMaxSize(25);
    }

    @Property(seed = "4101")
    void everyUntouchedByteIsKept(
            @ForAll("bytes") String head,
            @ForAll("bytes") String between,
            @ForAll("bytes") String tail,
            @ForAll boolean crlf,
            @ForAll("text") String text) {
        String passage = crlf ? OLD.replace("\n", "\r\n") : OLD;
        Content replacement = Content.of(text + "!");

        String edited = new Edit(Content.of(OLD), replacement, true)
                .applyTo(new Content(head + passage + between + passage + tail))
                .content()
                .raw();

        String inserted = replacement.raw().replace("\n", "\r?\n");
        assertThat(edited)
                .matches(Pattern.quote(head) + inserted + Pattern.quote(between) + inserted + Pattern.quote(tail));
    }

    @Property(seed = "4102")
    void aCrlfFileIsEditedAsItsLfTwin(@ForAll("lines") List<String> around, @ForAll("text") String text) {
        String file = String.join("\n", around) + OLD + String.join("\n", around);

        Content edited = new Edit(Content.of(OLD), Content.of(text + "!"), false)
                .applyTo(Content.of(file.replace("\n", "\r\n")))
                .content();

        assertThat(edited.text()).isEqualTo(file.replace(OLD, text + "!").replace("\n", "\r\n"));
    }

    @Property(seed = "4103")
    void theDiffTurnsTheOldIntoTheNew(
            @ForAll("lines") List<String> same, @ForAll("lines") List<String> old, @ForAll("lines") List<String> fresh)
            throws Exception {
        List<String> before =
                Stream.of(List.of("top"), same, old, same).flatMap(List::stream).toList();
        List<String> after = Stream.of(List.of("top"), same, fresh, same)
                .flatMap(List::stream)
                .toList();

        String diff = Diffs.unified("f", fileOf(before), fileOf(after));

        assertThat(UnifiedDiffUtils.parseUnifiedDiff(diff.lines().toList()).applyTo(before))
                .isEqualTo(after);
    }

    @Example
    void diffsOfNewHugeAndWhollyDifferentFilesAreShort() {
        Content numbers =
                fileOf(IntStream.range(0, 500_000).mapToObj(i -> "n" + i).toList());
        Content others = new Content(numbers.raw().replace('n', 'm'));
        Content oneChanged = new Content(numbers.raw().replace("n400000\n", "changed\n"));

        assertThat(Diffs.unified("f", Content.EMPTY, Content.of("a")))
                .isEqualTo("--- f\n+++ f\n@@ -0,0 +1,1 @@\n+a\n\\ No newline at end of file\n");
        assertThat(Diffs.unified("f", numbers, others)).hasSizeLessThan(65_000).endsWith("too long to show\n");
        assertThat(Diffs.unified("f", numbers, oneChanged))
                .contains("@@ -399998,7 +399998,7 @@", "-n400000\n+changed\n")
                .hasLineCount(11);
    }

    private static Content fileOf(List<String> lines) {
        return Content.of(String.join("\n", lines) + "\n");
    }
}
