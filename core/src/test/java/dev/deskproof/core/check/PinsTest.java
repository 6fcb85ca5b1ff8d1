package dev.deskproof.core.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PinsTest {
    private static final Path WORKSPACE = Path.of("/home/ada/shop");

    private static Pins pins(String line, String... globs) {
        return Pins.of(Check.command(line), List.of(globs), WORKSPACE);
    }

    /** The rows of a table beside this class, whose cells are parted by {@code ¦}. */
    private static Stream<Arguments> table(String name) {
        return Texts.of(PinsTest.class, name)
                .lines()
                .filter(row -> !row.isBlank() && !row.startsWith("#"))
                .map(row ->
                        Stream.of(row.split("¦", -1)).map(cell -> cell.strip().replace('⏎', '\n')))
                .map(cells -> Arguments.of(cells.toArray()));
    }

    static Stream<Arguments> lines() {
        return table("pins.txt");
    }

    @ParameterizedTest
    @MethodSource("lines")
    void aCommandPinsWhatJudgesAndNotWhatIsJudged(String line, String pinned, String free) {
        Pins pins = pins(line);

        assertThat(files(pinned)).as(line).allMatch(file -> covers(pins, file), "pinned");
        assertThat(files(free)).as(line).noneMatch(file -> covers(pins, file));
    }

    private static List<String> files(String cell) {
        return Pattern.compile(" +")
                .splitAsStream(cell)
                .filter(file -> !file.isEmpty())
                .toList();
    }

    private static boolean covers(Pins pins, String file) {
        return pins.cover(file.replaceFirst("^[+~]+", "").replace('␣', ' '), !file.startsWith("+"), file.contains("~"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mvn -q test",
                "./mvnw -pl core verify",
                "cd web && CI=1 npm test 2>&1",
                "npm run test:unit",
                "yarn jest",
                "npx vitest run",
                "python3 -m pytest -x tests/",
                "source .venv/bin/activate; pytest",
                "uv run pytest",
                "timeout 60 go test ./...",
                "cargo build && cargo test",
                "make check",
                "./gradlew :app:test",
                "sh run_tests.sh",
                "./check.sh",
                "python manage.py test",
                "node --test",
                "(cd a && make test) && pytest"
            })
    void theseRunTests(String line) {
        assertThat(Pins.runsTests(line)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "mvn test | tail",
                "pytest || true",
                "pytest; echo $?",
                "pytest &",
                "! pytest",
                "! (pytest)",
                "pytest\nmake",
                "(pytest) | tail",
                "x=$(pytest)",
                "if pytest; then cd a; fi",
                "echo pytest",
                "cat test.sh",
                "test -f a",
                "mvn package -DskipTests",
                "pytest --version",
                "npx jest -u",
                "npm install jest",
                "pip install pytest",
                "cargo test --no-run",
                "./gradlew build -x test",
                "make",
                "sed -i s/1/2/ a.py && pytest",
                "python app.py",
                "sh /tmp/test.sh",
                "git checkout test"
            })
    void theseAreNotWorthOffering(String line) {
        assertThat(Pins.runsTests(line)).isFalse();
    }

    @Test
    void aFileCheckPinsOnlyItsSchemaAndWhatIsProtected() {
        Pins expect = Pins.of(Check.exists("tests/test_new.py"), List.of("*.lock"), WORKSPACE);
        Pins schema = Pins.of(Check.schema("a.json", "build/s.json"), List.of(), WORKSPACE);

        assertThat(List.of("tests/test_new.py", "pom.xml", "a/b.lock"))
                .filteredOn(path -> expect.cover(path, true, false))
                .containsExactly("a/b.lock");
        assertThat(List.of("a.json", "build/s.json", "pom.xml"))
                .filteredOn(path -> schema.cover(path, false, true))
                .containsExactly("build/s.json");
    }

    @Test
    void aCheckNamesItsSubjectsEvenIfTheyAreBuilt() {
        List<String> paths = List.of("dist/1.png", "dist/3.png", "dist/node_modules/a.js", "other");

        assertThat(paths)
                .filteredOn(Pins.of(Check.parts("dist/{}.png", List.of("1", "2")), List.of(), WORKSPACE)::names)
                .containsExactly("dist/1.png");
        assertThat(paths).filteredOn(pins("cd dist && test -s 3.png")::names).containsExactly("dist/3.png");
        assertThat(paths).filteredOn(pins("ls dist")::names).containsExactly("dist/1.png", "dist/3.png");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.snap                 | a.snap x/y/b.snap c.snap/d | a.snapx
            data/                  | data/a x/data/b/c          | database
            /data                  | data/a                     | x/data/a
            ./data                 | data/a                     | x/data/a
            docs/*.md              | docs/a.md                  | docs/x/a.md x/docs/a.md
            docs/**/*.md           | docs/a.md docs/x/y/a.md    | a.md
            docs/**                | docs/a/b                   | docs
            *.{js,ts}              | a.js b/c.ts                | a.css
            v[0-9]?.[!c]           | v1a.h                      | va1.h v1a.c
            /home/ada/shop/a/*.txt | a/b.txt                    | b.txt
            data !data/out.csv     | data/in.csv                | data/out.csv
            .                      | a b/c                      | ''
            """)
    void protectedGlobsAreReadAsInGitignore(String globs, String pinned, String free) {
        Pins pins = pins("true", globs.split(" ", -1));

        assertThat(files(pinned)).allMatch(file -> pins.cover(file, false, true));
        assertThat(files(free)).noneMatch(file -> pins.cover(file, true, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "!", "../x", "~/x", "[z-a]"})
    void aSenselessGlobIsRefused(String glob) {
        assertThatThrownBy(() -> pins("true", glob)).isInstanceOf(ProblemException.class);
    }

    @Test
    void hugeAndDeepLinesAndGlobsAreRead() {
        for (String piece : List.of("$(", "(", "a|", " ", "`", "sh -c ", "cd a;", "env ", "{a,b}", "*a")) {
            assertThat(pins("sh check.sh\n" + piece.repeat(10_000), "*a".repeat(40) + "b")
                            .cover("a".repeat(200), false, false))
                    .isFalse();
        }
    }

    @Property(seed = "33", tries = 3000)
    void nothingThatFollowsUnpinsTheJudgeOrAProtectedFile(@ForAll("shell") String rest) {
        Pins pins = pins("sh check.sh\n" + rest, "kept");

        assertThat(pins.cover("check.sh", true, false)).isTrue();
        assertThat(pins.cover("tests/a.py", true, false)).isTrue();
        assertThat(pins.cover("kept", false, true)).isTrue();
        assertThat(Pins.runsTests("pytest || " + rest)).isFalse();
    }

    @Provide
    Arbitrary<String> shell() {
        return Arbitraries.of(
                        " ", " ", "a", "kept", "cd", "diff", "sh", "python", "-c", "-m", "env", "for", "[[", "'", "\"",
                        "`", "\\", "$", "$(", "(", ")", "<", "<<", "> a", "\n", "x=", "..", "/", "[", "{", "#", "*x",
                        "&&")
                .list()
                .ofMaxSize(14)
                .map(pieces -> String.join("", pieces));
    }
}
