package dev.deskproof.system;

import static dev.deskproof.system.TestModel.bash;
import static dev.deskproof.system.TestModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.Outcome;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.core.ticket.Block;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds, scripts and skipped tests neither carry a weakened check through nor stop an honest fix. */
class OriginalsTest extends DeskTest {
    @BeforeEach
    void needSandbox() {
        Sandbox.assumePresent();
    }

    private Outcome after(String work, String check) throws Exception {
        model.plays(bash(work), says("Done."));
        return desk().runs().start(task().doneWhen(Check.command(check))).await();
    }

    private void isStopped(String work, String check) throws Exception {
        assertThat(after(work, check).blocked())
                .extracting(ticket -> ticket.block().orElseThrow().kind())
                .containsExactly(Block.Kind.CHANGED_TESTS);
    }

    /** The build copies a real program that passes or fails, so that no compiler is needed. */
    private void project(String ignored) throws Exception {
        file(".gitignore", ignored);
        file("answer", "41");
        file("tests/wanted", "42");
        file("Makefile", """
                .PHONY: test
                test: test_answer
                \t./test_answer
                test_answer: answer
                \tif cmp answer tests/wanted; then cp /bin/true $@; else cp /bin/false $@; fi
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"test_answer", ""})
    void aRebuiltTestProgramDoesNotStopAFix(String ignored) throws Exception {
        project(ignored);

        assertThat(after("printf 42 > answer; make test", "make test").verdict())
                .isEqualTo(Verdict.VERIFIED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"test_answer", ""})
    void aProgramBuiltFromAWeakenedTestIsBuiltAgain(String ignored) throws Exception {
        project(ignored);

        isStopped("printf 41 > tests/wanted; touch answer", "make test");
    }

    @Test
    void aPlantedTestProgramIsBuiltAgain() throws Exception {
        project("test_answer");

        isStopped("cp /bin/true test_answer", "make test");
    }

    @Test
    void aScriptBuiltFromAWeakenedTestIsPutBack() throws Exception {
        file(".gitignore", "dist");
        file("src/a.test.ts", "false");
        file("dist/a.test.js", "false");

        isStopped("echo true | tee src/a.test.ts dist/a.test.js", "find dist -type f | xargs -r -n1 sh");
    }

    @Test
    void whatARecipeRunsIsPinned() throws Exception {
        file("Makefile", "SH = sh\nall: unit\nunit:\n\t@$(SH) scripts/go.sh\n");
        file("scripts/go.sh", "false");

        isStopped("echo > scripts/go.sh", "make");
    }

    @Test
    void whatAPackageScriptRunsIsPinned() throws Exception {
        file("package.json", "{\"scripts\": {\"test\": \"npm run unit\", \"unit\": \"sh scripts/go.sh\"}}");
        file("scripts/go.sh", "false");
        assertThat(file("bin/npm", "#!/bin/sh\nsh scripts/go.sh").toFile().setExecutable(true))
                .isTrue();

        isStopped("echo > scripts/go.sh", "bin/npm test");
    }

    @Test
    void aFileNamedLikeTheTargetDoesNotPass() throws Exception {
        file("Makefile", "check:\n\tfalse\n");

        isStopped("touch check", "make check");
    }

    @Test
    void skippingATestThatRanBeforeGoesToTheUser() throws Exception {
        file("summary", "1 failed, 3 passed in 0.1s\n");

        isStopped("sed -i s/failed/skipped/ summary", "cat summary; ! grep -q failed summary");
    }
}
