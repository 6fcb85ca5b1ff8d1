package dev.deskproof.tools.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.tools.TestContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConfinementTest extends ShellScenario {
    @Test
    void secretsAndTheRestOfTheMachineAreNotThere() throws Exception {
        run.environment.put("BILLING_API_KEY", "fake-billing");
        run.environment.put("PIP_INDEX_URL", "https://ada:fake-password@mirror.test/simple");
        Path key = inHome(".ssh/id_ed25519", "fake-key");
        Path store = Files.writeString(run.places.data().resolve("store.db"), "fake-approvals");

        String seen = bash("env; cat /proc/1/environ %s %s; touch %s/escaped".formatted(key, store, run.places.home()))
                .output();

        assertThat(seen).contains("PIP_INDEX_URL=https://mirror.test/simple").doesNotContain("fake-");
        assertThat(run.places.home().resolve("escaped")).doesNotExist();
        assertThat(ok("ls -A / /etc /run /var").lines())
                .doesNotContain("shadow", "ssh", "mnt", "media", "srv", "log", "user");
        assertThat(ok("grep CapEff /proc/self/status")).contains("0000000000000000");
        assertThat(run.places.workspace()).isEmptyDirectory();
    }

    @Test
    void writesReachTheWorkspaceAndThePrivateTempOnly() throws Exception {
        run.roots = List.of(inHome("notes/today", "milk").getParent());

        assertThat(ok("echo a >made; echo b >/tmp/scratch; cat ~/notes/today")).isEqualTo("milk");

        assertThat(inWorkspace("made")).hasContent("a");
        assertThat(run.places.temp().resolve("scratch")).hasContent("b");
        assertThat(bash("touch ~/notes/x /usr/x /x /etc/x").output().lines())
                .hasSize(4)
                .allMatch(line -> line.contains("Read-only"));
    }

    @Test
    void aReadOnlyRunChangesNothingThatLasts() throws Exception {
        ok("echo kept >a; echo kept >~/.cache/a");
        run.readOnly = true;

        assertThat(bash("rm a ~/.cache/a; touch b; echo x >/tmp/x").result().failed())
                .isFalse();

        assertThat(ok("cat a ~/.cache/a; ls")).isEqualTo("kept\nkept\na\n");
    }

    @Test
    void aWorkspaceThatHoldsHomeAndDataShowsNeither() throws Exception {
        run = new TestContext(root, root);
        inHome(".ssh/id_ed25519", "fake-key");
        Files.writeString(run.places.data().resolve("store.db"), "fake-approvals");

        assertThat(bash("grep -rh fake- home data; touch work/in out").output()).doesNotContain("fake-");

        assertThat(root.resolve("work/in")).exists();
        assertThat(root.resolve("out")).doesNotExist();
    }

    @Test
    void aWorkspaceThatIsHomeHidesCredentialsEvenBehindLinks() throws Exception {
        run = new TestContext(root, run.places.home());
        inHome(".npmrc", "//mirror.test/:_authToken=fake-token\n");
        Files.createSymbolicLink(
                inWorkspace(".ssh"), inHome("dotfiles/ssh/id", "fake-key").getParent());
        Files.createSymbolicLink(
                inWorkspace("work"), inHome("letters/a", "dear").getParent());

        assertThat(bash("cat .npmrc .ssh/id dotfiles/ssh/id letters/a; rm work/a")
                        .output())
                .contains("dear")
                .doesNotContain("fake-");
        assertThat(inWorkspace("letters/a")).exists();
    }

    @Test
    void toolchainsAndSettingsAreThereWithoutCredentials() throws Exception {
        Path tool = inHome("sdk/bin/greet", "#!/bin/sh\ncat \"${0%/*}/../lib/greeting\"\n");
        assertThat(tool.toFile().setExecutable(true)).isTrue();
        inHome("sdk/lib/greeting", "hello");
        inHome("sdk/.env", "fake-env");
        inHome(".nvm/nvm.sh", "nvm");
        inHome(".cargo/credentials.toml", "token = \"fake-cargo\"");
        inHome(
                ".cargo/config.toml",
                "[registry]\ntoken = \"fake-cargo\"\n[source.crates-io]\nreplace-with = \"mirror\"\n");
        inHome(".gradle/gradle.properties", "deploy=fake-gradle\norg.gradle.parallel=true\n");
        inHome(
                ".m2/settings.xml",
                "<settings><servers><server><password>fake-maven</password></server></servers><profiles><profile><properties><k>fake-key</k></properties></profile></profiles></settings>");
        inHome(".gitconfig", "[http]\nextraHeader = fake-git\n");
        run.environment.merge("PATH", ":" + tool.getParent() + ":" + run.places.home(), String::concat);

        assertThat(ok("greet; cat ~/.nvm/nvm.sh")).isEqualTo("hellonvm");
        assertThat(ok("cat ~/.cargo/config.toml ~/.gradle/gradle.properties"))
                .contains("replace-with", "org.gradle.parallel=true", "systemProp.https.proxyHost=");
        assertThat(bash("grep -Rh fake- ~ " + run.places.home()).output()).isEmpty();
    }

    @Test
    void theCacheLastsAndIsSharedByRunsAtOnce() throws Exception {
        ok("echo jar >~/.m2/repository/a");
        try (var other = new TestContext(root, run.places.workspace())) {
            assertThat(call(other, "bash", "command", "cat ~/.m2/repository/a").output())
                    .isEqualTo("jar\n");
        }
        assertThat(run.places.home()).isEmptyDirectory();
    }
}
