package dev.deskproof.tools.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.snapshot.FileVersion;
import dev.deskproof.tools.TestContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Every way of making the copy must do the same. */
class CopyTest {
    abstract static class AnyCopy extends CheckScenario {
        static final String COMMIT = "git -c user.name=a -c user.email=a@example.org commit -q";

        @BeforeEach
        void onCopy() {
            stage = Stage.COPY;
        }

        @AfterEach
        void theCopyIsGone() {
            assertThat(run.places.data().resolve("copies")).isEmptyDirectory();
        }

        @Test
        void itWorksLikeTheWorkspaceWhichStaysAsItWas() throws Exception {
            file("a", "mine");
            file("node_modules/x/run", "echo dependency");
            onHost(
                    "chmod +x node_modules/x/run; touch -d @1000000000 a; ln -s \"$PWD/a\" alias; git init -q; git add a; "
                            + COMMIT + " -m first");

            String output = passes(
                    Check.command(
                            "set -e; node_modules/x/run; date -r a +%s; echo changed >alias; cat a; " + COMMIT
                                    + " -am second; git log --format=%s; git gc -q; mkdir -p made/x; chmod 0 made; rm -rf node_modules .git"));

            assertThat(output).isEqualTo("dependency\n1000000000\nchanged\nsecond\nfirst\n");
            assertThat(at("a")).hasContent("mine");
            onHost("test -x node_modules/x/run; test ! -e made; git fsck; test $(git log --format=%s) = first");
        }

        @Test
        void originalsArePutBackAndNothingStaleOutlivesThem() throws Exception {
            for (String name : List.of(
                    "check.sh",
                    "conftest.py",
                    "tests/__pycache__/a.pyc",
                    "target/test-classes/B.class",
                    "out/ATest$1.class",
                    "out/A.class")) {
                file(name, "true");
            }
            onHost("touch -d '+1 hour' out/A.class; chmod 555 .");
            putBack(
                    was("check.sh", "echo original"),
                    wasAbsent("conftest.py"),
                    was("tests/deep/ATest.java", "a"),
                    wasLink("alias", "check.sh"));

            String output = passes(Check.command("./alias && test check.sh -nt out/A.class && find . -type f | sort"));

            assertThat(output).isEqualTo("original\n./check.sh\n./out/A.class\n./tests/deep/ATest.java\n");
            assertThat(at("check.sh")).hasContent("true");
            onHost("chmod 755 .; test -f conftest.py; test -f tests/__pycache__/a.pyc");
        }

        @Test
        void plantedLinksLeadNothingAstray() throws Exception {
            Path outside = Files.createDirectories(root.resolve("outside/test-classes"))
                    .getParent();
            Files.writeString(outside.resolve("a"), "kept");
            file("taken/by/folder", "x");
            for (String name : List.of("tests", "spec", "target")) {
                Files.createSymbolicLink(at(name), outside);
            }
            Files.createSymbolicLink(at("check.sh"), outside.resolve("a"));
            putBack(was("tests/a", "1"), wasAbsent("spec/a"), was("check.sh", "2"), was("taken", "3"));

            assertThat(passes(Check.command("cat tests/a check.sh taken && test ! -e spec/a")))
                    .isEqualTo("123");
            assertThat(outside.resolve("a")).hasContent("kept");
            assertThat(outside.resolve("test-classes")).exists();
        }

        @Test
        void anOriginalThatWasNotKeptIsAnError() {
            putBack(new Stage.Original("a", new FileVersion("", 1, 0100644), () -> {
                throw new ProblemException("It was not kept.", "");
            }));

            cannotRun(Check.command("true"), "not kept");
        }

        @Test
        void ofAWorkspaceThatHoldsTheHomeFolderOnlyWorkIsCopied() throws Exception {
            String path = run.environment.get("PATH");
            run = new TestContext(root, root.resolve("home"));
            run.environment.put("PATH", path);
            file(".ssh/key", "private");
            file("work/a", "new");
            putBack(was("work/a", "old"));

            assertThat(passes(Check.command("cat work/a && test ! -e .ssh/key && rm work/a")))
                    .isEqualTo("old");
            assertThat(at("work/a")).hasContent("new");
        }

        @Test
        void whatACrashLeftIsSweptAway() throws Exception {
            Files.createDirectories(run.places.data().resolve("copies/999999999-1/copy"));

            passes(Check.command("true"));
        }
    }

    abstract static class SandboxedCopy extends AnyCopy {
        @Test
        void itIsAtTheWorkspacesOwnPath() throws Exception {
            file("a", "new");
            putBack(was("a", "old"));

            assertThat(passes(Check.command("cat '%1$s' && rm '%1$s'".formatted(at("a")))))
                    .isEqualTo("old");
            assertThat(at("a")).hasContent("new");
        }

        @Test
        void aLinkedWorktreesRepositoryStaysAsItWas() throws Exception {
            onHost("git init -q ../main; cd ../main; " + COMMIT
                    + " --allow-empty -m first; git worktree add -q \"$OLDPWD\" -b b");

            assertThat(passes(Check.command(COMMIT + " --allow-empty -m second; git log --format=%s")))
                    .endsWith("first\n");
            onHost("test $(git log --format=%s) = first");
        }
    }

    @Nested
    class AsTheMachineAllows extends SandboxedCopy {
        @BeforeEach
        void needSandbox() {
            assumeInstalled("bwrap");
        }
    }

    @Nested
    class WithoutOverlays extends SandboxedCopy {
        @BeforeEach
        void useAnOlderBubblewrap() throws IOException {
            Path real = assumeInstalled("bwrap");
            String path = run.environment.get("PATH");
            Path older = Files.writeString(onlyPrograms().resolve("bwrap"), """
                    #!/bin/sh
                    case "$*" in *--overlay-src*) echo 'bwrap: Unknown option --overlay-src'; exit 1;; esac
                    exec %s "$@"
                    """.formatted(real));
            assertThat(older.toFile().setExecutable(true)).isTrue();
            run.environment.put("PATH", older.getParent() + ":" + path);
        }
    }

    @Nested
    class WithoutASandbox extends AnyCopy {
        @BeforeEach
        void hideBubblewrap() throws IOException {
            onlyPrograms("bash", "git", "cat", "chmod", "touch", "ln", "date", "mkdir", "rm", "find", "sort");
        }
    }
}
