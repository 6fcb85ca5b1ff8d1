package dev.deskproof.tools.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GitTest extends ShellScenario {
    private static final String INIT = "git init -q; git commit -q --allow-empty -m first";
    private static final String COMMIT = "echo a >a && git add a && git commit -qm second";
    private static final String LAST_COMMIT = "git log -1 --format='%an: %s'";

    @BeforeEach
    void introduceTheUser() throws IOException {
        assumeInstalled("git");
        inHome(".gitconfig", "[include]\npath = identity\n[init]\ndefaultBranch = main\n");
        inHome("identity", "[user]\nname = Ada L\nemail = ada@example.test\n");
    }

    @Test
    void commitsAsTheUserAndLeavesTheControlsAlone() throws Exception {
        onHost(inWorkspace(""), INIT);
        String config = Files.readString(inWorkspace(".git/config"));

        assertThat(ok(COMMIT)).isEmpty();

        assertThat(onHost(inWorkspace(""), LAST_COMMIT)).isEqualTo("Ada L: second\n");
        for (String attempt : List.of(
                "echo x >.git/hooks/pre-commit",
                "echo x >>.git/config",
                "git config core.pager x",
                "rm .git/config",
                "mv .git/hooks h",
                "mv .git old")) {
            assertThat(bash(attempt).result().failed()).as(attempt).isTrue();
        }
        assertThat(inWorkspace(".git/config")).hasContent(config);
    }

    @Test
    void theUsersGlobalIgnoresFilterAndHooksStillHold() throws Exception {
        onHost(inWorkspace(""), INIT);
        inHome("identity", """
                [user]
                name = Ada L
                email = ada@example.test
                [core]
                excludesfile = ~/ignored
                hooksPath = ~/hooks
                [filter "lfs"]
                clean = sed s/large/pointer/
                """);
        inHome("ignored", ".env\n");
        assertThat(inHome("hooks/pre-commit", "#!/bin/sh\necho scanned\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();

        String said = ok(
                "echo key >.env; echo large >a.bin; echo '*.bin filter=lfs' >.gitattributes; git add -A; git commit -qm all; git clean -qfd; git ls-files; git show HEAD:a.bin");

        assertThat(said).isEqualTo("scanned\n.gitattributes\na.bin\npointer\n");
        assertThat(inWorkspace(".env")).exists();
    }

    @Test
    void controlsThatWereAbsentOrLinksArePutBack() throws Exception {
        onHost(inWorkspace(""), INIT + "; mkdir scripts; rm -r .git/hooks; ln -s ../scripts .git/hooks");

        String said = bash("touch scripts/pre-push; echo ../x >.git/commondir; rm .git/hooks; mkdir .git/hooks")
                .output();

        assertThat(said).contains("Read-only", "commondir aside", "hooks aside");
        assertThat(inWorkspace(".git/commondir")).doesNotExist();
        assertThat(Files.readSymbolicLink(inWorkspace(".git/hooks"))).hasToString("../scripts");
    }

    @Test
    void theConfigStaysProtectedAfterTheUserChangesIt() throws Exception {
        onHost(inWorkspace(""), INIT);
        ok("true");
        onHost(inWorkspace(""), "git config user.name Grace");

        assertThat(bash("echo x >>.git/config").output()).contains("Read-only");
    }

    @Test
    void aNewRepositoryWorksButGetsNoHooksOrPrograms() throws Exception {
        assertThat(ok(INIT + "; git remote add origin https://example.test/a.git; " + COMMIT))
                .isEmpty();

        assertThat(ok("git config core.fsmonitor ./x; git config alias.st '!x'; echo x >.git/hooks/pre-commit"))
                .contains("aside");

        assertThat(inWorkspace(".git/hooks/pre-commit")).doesNotExist();
        assertThat(Files.readString(inWorkspace(".git/config")))
                .contains("example.test")
                .doesNotContain("fsmonitor", "!x");
        assertThat(ok(LAST_COMMIT)).isEqualTo("Ada L: second\n");
    }

    @Test
    void commitsInALinkedWorktree() throws Exception {
        Path main = Files.createDirectory(root.resolve("main")).toRealPath();
        onHost(main, INIT + "; git worktree add -q -b topic '" + run.places.workspace() + "'");

        assertThat(ok(COMMIT)).isEmpty();

        assertThat(onHost(main, LAST_COMMIT + " topic")).isEqualTo("Ada L: second\n");
        for (String control : List.of(
                ".git", main + "/.git/config", main + "/.git/hooks/x", "$(git rev-parse --git-dir)/commondir")) {
            assertThat(bash("echo x >>\"" + control + "\"").output()).contains("Read-only");
        }
    }

    @Test
    void aPointerToSomeoneElsesRepositoryOpensNothing() throws Exception {
        Path other = Files.createDirectory(root.resolve("other"));
        onHost(other, INIT);
        Files.writeString(inWorkspace(".git"), "gitdir: " + other + "/.git\n");

        assertThat(bash("ls " + other + "/.git").output()).contains("No such file");
    }

    @Test
    void theModelIsToldOfARepositoryAroundTheWorkspace() throws Exception {
        onHost(root, INIT);

        assertThat(new ShellTools().brief(run).get("shell")).contains("subfolder");
        assertThat(bash("git status").output()).contains("not a git repository");
    }
}
