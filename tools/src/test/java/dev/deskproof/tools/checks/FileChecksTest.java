package dev.deskproof.tools.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Range;
import dev.deskproof.core.permission.Action;
import dev.deskproof.tools.TestContext;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileChecksTest extends CheckScenario {
    @Test
    void aFileExistsIfItHoldsSomething() throws Exception {
        file("out.csv", "a");
        file("blank", "\uFEFF\r\n");
        file("site/css/a.css", "b");
        onHost("mkdir hollow; ln -s . hollow/self; mkfifo pipe");

        passes(Check.exists("out.csv"));
        passes(Check.exists("site"));
        assertThat(fails(Check.exists("out.cvs"))).contains("does not exist", "Similar: out.csv");
        assertThat(fails(Check.exists("blank"))).contains("is empty");
        assertThat(fails(Check.exists("hollow"))).contains("nothing in it");
        assertThat(fails(Check.exists("pipe"))).contains("pipe, socket or device");
        assertThat(fails(Check.contains("pipe", "a"))).contains("pipe, socket or device");
        assertThat(checker.propose(Check.exists("a"), stage, timeout, run).action())
                .isEqualTo(Action.reading("a exists"));
    }

    @Test
    void aLinkCountsOnlyIfItStaysInTheWorkspace() throws Exception {
        file("real/a", "42");
        Files.writeString(root.resolve("outside"), "private");
        Files.writeString(run.places.data().resolve("store"), "private");
        onHost("ln -s real near; ln -s ../outside far; ln -s ../data own; ln -s loop loop");

        passes(Check.contains("near/a", "42"));
        assertThat(fails(Check.contains("far", "private")))
                .contains("out of the workspace")
                .doesNotContain("private");
        assertThat(fails(Check.exists("own/store"))).contains("out of the workspace");
        assertThat(fails(Check.exists("loop"))).contains("loops");
    }

    @Test
    void whatThePolicyHidesCannotBeChecked() throws Exception {
        run = new TestContext(root, root.resolve("home"));
        file(".ssh/key", "private");

        cannotRun(Check.contains(".ssh/key", "private"), "hidden");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# Two words\n\n42\n", "# Two words\n\n42", "\uFEFF# Two words\r\n\r\n42\r\n"})
    void marksAndLineEndingsChangeNothing(String content) throws Exception {
        file("a.md", content);

        passes(Check.contains("a.md", "words\n\n42\n"));
        passes(Check.matches("a.md", "\\A# Two words$\\s+^42$"));
        passes(Check.words("a.md", Range.exactly(3)));
        passes(Check.lines("a.md", Range.exactly(3)));
        passes(Check.parts("a.md", List.of("# Two", "42")));
        assertThat(fails(Check.words("a.md", Range.atLeast(4)))).contains("has 3 words, but must have at least 4");
        assertThat(fails(Check.matches("a.md", "^4$"))).contains("It begins:\n# Two words");
    }

    @Test
    void wordsAreCountedInAnyScriptButNotInBinaries() throws Exception {
        file("a", "don't\u00A0stop — 你好");
        file("b.docx", "PK\0 a b c");

        passes(Check.words("a", Range.exactly(4)));
        assertThat(fails(Check.words("b.docx", Range.atLeast(1)))).contains("binary");
    }

    @Test
    void aLargeFileIsSearchedInWindowsWhoseEdgesAreNotItsOwn() throws Exception {
        file("big", "a".repeat((2 << 20) - 3) + "needle" + "b".repeat(3 << 20) + "\nTODO\n");

        passes(Check.contains("big", "aneedleb"));
        passes(Check.matches("big", "aneedleb"));
        passes(Check.matches("big", "^TODO\\Z"));
        fails(Check.matches("big", "^b"));
        fails(Check.matches("big", "b\\z"));
        fails(Check.parts("big", List.of("needle")));
        cannotRun(Check.matches("big", "(?s)\\A(?!.*TODO)"), "too costly");
    }

    @Test
    void aPathologicalPatternIsAnError() throws Exception {
        file("a", "a".repeat(100));

        cannotRun(Check.matches("a", "(.*a){20}b"), "too costly");
    }

    @Test
    void partsAreFilesNamesOrWords() throws Exception {
        for (String name : List.of("ep1.mp3", "ep12.mp3", "2/take.wav")) {
            file("audio/" + name, "x");
        }
        file("audio/ep4.mp3", "");
        file("book.md", "Chapter 12\nRisks, Summary");
        List<String> numbers = List.of("1", "2", "3", "4", "12");

        assertThat(fails(Check.parts("audio/ep{}.mp3", numbers))).startsWith("Missing 3 of 5: 2, 3, 4.");
        assertThat(fails(Check.parts("audio", numbers))).startsWith("Missing 2 of 5: 3, 4.");
        assertThat(fails(Check.parts("book.md", List.of("Chapter 1", "Risk", "Summary"))))
                .startsWith("Missing 2 of 3: Chapter 1, Risk.");
        passes(Check.parts(".", List.of("audio", "book", "book.md")));
        assertThat(fails(Check.parts("video", numbers))).contains("does not exist");
    }

    @Test
    void jsonIsHeldToItsSchema() throws Exception {
        Check check = Check.schema("a.json", "s.json");
        file("s.json", """
                {"$schema": "http://json-schema.org/draft-07/schema#", "required": ["id"],
                 "properties": {"n": {"type": "integer"}}}""");

        assertThat(fails(check)).contains("does not exist");
        file("a.json", "{");
        assertThat(fails(check)).contains("not JSON");
        file("a.json", "{\"n\": \"x\"}");
        assertThat(fails(check)).contains("id", "/n");
        file("a.json", "\uFEFF{\"id\": 1}");
        passes(check);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{",
                "[]",
                "{\"required\": \"id\"}",
                "{\"type\": \"strng\"}",
                "{\"$ref\": \"other.json\"}",
                "{\"$ref\": \"#\"}"
            })
    void aBadSchemaIsNeverAPass(String schema) throws Exception {
        file("a.json", "{}");
        cannotRun(Check.schema("a.json", "s.json"), "does not exist");

        file("s.json", schema);
        cannotRun(Check.schema("a.json", "s.json"), "cannot be used");
    }

    @Test
    void originalsAreReadInPlaceOfWhatIsThereNow() throws Exception {
        file("s.json", "{}");
        file("a.json", "1");
        file("shots/2.png", "new");
        file("fake/a", "fake");
        onHost("ln -s s.json alias; ln -s fake data");
        putBack(
                was("s.json", "{\"type\": \"string\"}"),
                wasAbsent("shots/2.png"),
                was("shots/1.png", "old"),
                wasAbsent("data"),
                was("data/a", "real"),
                wasLink("latest", "data/a"));

        fails(Check.schema("a.json", "alias"));
        assertThat(fails(Check.parts("shots", List.of("1", "2")))).startsWith("Missing 1 of 2: 2.");
        passes(Check.contains("latest", "real"));
    }

    @Test
    void durationsAreReadFromRecordingsOnly() throws Exception {
        assumeInstalled("bwrap");
        assumeInstalled("ffprobe");
        String odd = "-i $(touch x) it's:a.wav";
        onHost("ffmpeg -v error -f lavfi -i anullsrc=r=8000 -t 2 a.wav");
        Files.copy(at("a.wav"), at(odd));
        file("list.mp4", "ffconcat version 1.0\nfile a.wav\nduration 60\n");
        file("words.txt", "words\n".repeat(5000));

        passes(Check.duration(odd, Range.exactly(2)));
        assertThat(at("x")).doesNotExist();
        assertThat(fails(Check.duration("a.wav", Range.atLeast(3)))).contains("lasts 2 s, but must last at least 3 s");
        fails(Check.duration("list.mp4", Range.atLeast(1)));
        fails(Check.duration("words.txt", Range.atLeast(0)));
        assertThat(fails(Check.duration("b.wav", Range.atLeast(1)))).contains("does not exist");
        putBack(was("a.wav", "no sound"));
        assertThat(fails(Check.duration("a.wav", Range.atLeast(1)))).contains("cannot read");
    }

    @Test
    void aPythonWithoutItsTestRunnerCannotCheck() throws Exception {
        file("python3", "echo \"/usr/bin/python3: No module named $2\"; exit 1");

        cannotRun(Check.command("sh python3 -m pytest"), "pytest");
    }

    @Test
    void withoutFfprobeADurationCannotBeChecked() throws Exception {
        onlyPrograms("bash");

        cannotRun(Check.duration("a.wav", Range.atLeast(1)), "Install ffmpeg");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            touch pom.xml mvnw test.sh                                             ¦ ./mvnw -B test,bash test.sh
            touch build.gradle.kts Cargo.toml go.mod                               ¦ gradle test,cargo test,go test ./...
            echo '{"scripts": {"a": "}", "test": "jest"}}' >package.json           ¦ npm test
            echo '{"scripts": {"test": "echo a && tap"}}' >package.json; >yarn.lock ¦ yarn test
            echo '{"scripts": {"test": "echo \\"no test\\" && exit 1"}}' >package.json ¦ ``
            echo '{"scripts": {}, "x": {"test": "1"}}' >package.json               ¦ ``
            mkdir tests; touch tests/test_a.py; printf 'a:\\ntest: a\\n' >Makefile  ¦ make test,python3 -m pytest
            echo 'test := 1' >Makefile; mkfifo pom.xml                             ¦ ``
            """)
    void testCommandsAreFoundFromTheWorkspacesFiles(String setUp, String commands) throws Exception {
        onHost(setUp);

        assertThat(checker.testCommandsIn(run).stream().map(Check::title).collect(joining(",")))
                .isEqualTo(commands);
    }
}
