package dev.deskproof.core.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest {
    private static final List<Check> ONE_OF_EACH = List.of(
            Check.exists("./out//a.csv"),
            Check.contains("a.md", "two\nlines"),
            Check.matches("a.md", "^\\d+%$"),
            Check.command("make test"),
            Check.words("a.md", Range.between(100, 200)),
            Check.lines("a.md", Range.atLeast(1)),
            Check.schema("a.json", "s.json"),
            Check.duration("a.mp4", Range.exactly(90)),
            Check.of("parts", List.of("shots/{}.png", "01..12")),
            Check.tool("audit", Json.object("deep", true)));

    @Test
    void everyKindHasATitleSaysWhatItProvesAndSurvivesItsJson() {
        assertThat(ONE_OF_EACH).map(Kind::of).containsExactly(Kind.values());
        assertThat(ONE_OF_EACH)
                .map(Check::title)
                .containsExactly(
                        "out/a.csv exists",
                        "a.md contains \"two\\nlines\"",
                        "a.md matches /^\\d+%$/",
                        "make test",
                        "a.md has 100 to 200 words",
                        "a.md has at least 1 line",
                        "a.json fits the schema s.json",
                        "a.mp4 lasts 89.1 to 90.9 seconds",
                        "shots/{}.png has the parts 01, 02, 03 … 12 (12 in all)",
                        "the tool audit succeeds");
        assertThat(ONE_OF_EACH).allSatisfy(check -> {
            assertThat(check.proves()).endsWith(".");
            assertThat(Check.from(check.toJson())).isEqualTo(check);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            words    | 100..200       | 100 to 200
            words    | 100-200        | 100 to 200
            words    | 100 to 200     | 100 to 200
            words    | 100..          | at least 100
            words    | 100+           | at least 100
            words    | ..200          | at most 200
            words    | >=100          | at least 100
            words    | > 100          | at least 101
            lines    | <100           | at most 99
            lines    | 1,000..2,000   | 1000 to 2000
            lines    | 150            | exactly 150
            duration | 90s            | 89.1 to 90.9
            duration | 1:30           | 89.1 to 90.9
            duration | 2m             | 118.8 to 121.2
            duration | 10             | 9.5 to 10.5
            duration | 1m30s..1:00:00 | 90 to 3600
            duration | 1-2 min        | 60 to 120
            duration | 30..2m         | 30 to 120
            duration | 1.5..2.5       | 1.5 to 2.5
            duration | <=1.5h         | at most 5400
            """)
    void rangesAreReadAsPeopleTypeThem(String kind, String typed, String meaning) {
        assertThat(Check.of(kind, List.of("a", typed)).title()).contains(" " + meaning + " ");
    }

    @Test
    void partsAreListedOrCounted() {
        assertThat(Check.of("parts", List.of(".", "intro, 8..10,intro,009..010")))
                .isEqualTo(Check.parts(".", List.of("intro", "8", "9", "10", "009", "010")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exists   | /etc/passwd     | absolute
            exists   | C:\\x           | absolute
            exists   | ~/x             | absolute
            exists   | a/../../x       | leads out
            exists   | ./              | workspace itself
            exists   | a;b             | exists FILE
            exsits   | a               | Choose from exists,
            contains | a;              | blank
            matches  | a;(             | Unclosed group
            command  | npm;test        | quotes around the whole line
            words    | a;200..100      | No number
            words    | a;..            | every one does
            words    | a;-5            | not a range
            words    | a;100 200       | not a range
            words    | a;1,5           | not a range
            words    | a;1.5           | whole numbers
            words    | a;2m            | not a range
            duration | a;1:75          | not a duration
            duration | a;5ms           | not a duration
            parts    | a;x,,y          | blank
            parts    | a;12..1         | 1 to 10000 parts
            parts    | a;1..9999999999 | 1 to 10000 parts
            parts    | {}.md;../x      | leads out
            tool     | a;b             | embeds
            """)
    void nonsenseIsRefusedWithItsCause(String kind, String values, String cause) {
        assertThatExceptionOfType(ProblemException.class)
                .isThrownBy(() -> Check.of(kind, List.of(values.split(";", -1))))
                .withMessageContaining(cause);
    }

    @Test
    void aModelsLooseJsonIsRead() {
        Json.Obj words = Json.object("kind", "words", "path", "a.md");

        assertThat(List.of(
                        words.with("min", 100),
                        words.with("min", "100").with("text", Json.Null.INSTANCE),
                        words.with("range", "100..")))
                .map(Check::from)
                .containsOnly(Check.words("a.md", Range.atLeast(100)));
        assertThat(Check.from(Json.object("kind", "parts", "path", "a", "parts", List.of(1, "b"))))
                .isEqualTo(Check.parts("a", List.of("1", "b")));
    }

    @Test
    void jsonThatWouldCheckLessThanItSaysIsRefused() {
        Json.Obj words = Json.object("kind", "words", "path", "a.md", "min", 1);

        Map.of(
                        words.with("maximum", 5), "no field \"maximum\"",
                        words.with("min", null), "needs \"min\"",
                        words.with("range", "2.."), "or else \"range\"",
                        words.with("max", new BigDecimal("1e999999999")), "too many digits",
                        words.with("path", true), "needs text in \"path\"",
                        Json.of("words"), "object with a kind")
                .forEach((json, cause) -> assertThatThrownBy(() -> Check.from(json))
                        .isInstanceOf(ProblemException.class)
                        .hasMessageContaining(cause));
    }

    @Property(seed = "31")
    void aTypedRangeHoldsExactlyItsNumbers(
            @ForAll @IntRange(max = 5000) int least,
            @ForAll @IntRange(max = 5000) int more,
            @ForAll @IntRange(max = 10_000) int value) {
        Range range = Scale.COUNT.range(String.format(Locale.ROOT, "%,d-%d", least, least + more));

        assertThat(range.contains(BigDecimal.valueOf(value))).isEqualTo(least <= value && value <= least + more);
    }

    @Property(seed = "32", tries = 3000)
    void whateverIsTypedGivesAStorableCheckOrAProblem(
            @ForAll Kind kind, @ForAll("typed") String path, @ForAll("typed") String value) {
        try {
            Check check = Check.of(Labels.of(kind), kind.fields().size() == 1 ? List.of(path) : List.of(path, value));
            assertThat(Check.from(check.toJson())).isEqualTo(check);
            assertThat(check.toJson().get("path").text()).doesNotStartWith("/").doesNotStartWith("../");
        } catch (ProblemException e) {
            assertThat(e.problem().remedy()).isNotBlank();
        }
    }

    @Provide
    Arbitrary<String> typed() {
        return Arbitraries.of(
                        "1", "05", "..", ".", "/", "\\", "~", "-", ",", ":", "m", "s", ">", "{}", "(", " ", "%", "a")
                .list()
                .ofMaxSize(6)
                .map(pieces -> String.join("", pieces));
    }
}
