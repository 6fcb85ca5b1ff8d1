package dev.deskproof.tools.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.check.Stage;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.tools.shell.ShellTools;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandChecksTest extends CheckScenario {
    @BeforeEach
    void needSandbox() {
        assumeInstalled("bwrap");
    }

    @Test
    void theStatusDecidesAsInAPlainShell() throws Exception {
        Check check = Check.command("grep -qx 42 total.txt 2>/dev/null || { echo missing$((6*7)); exit 1; }");

        assertThat(fails(check)).isEqualTo("missing42\nExit code 1.");
        passes(Check.command("false; false | true && echo 42 >total.txt"));
        passes(check);
        passes(Check.command("shopt -s extglob\nls !(a)"));
        passes(Check.command("! command -v no-such-program"));
    }

    @Test
    void itIsJudgedAsBashWouldBe() throws Exception {
        Tool bash = new ShellTools().tools().getFirst();

        assertThat(checker.propose(Check.command("make test"), Stage.COPY, timeout, run)
                        .action())
                .isEqualTo(
                        bash.propose(Json.object("command", "make test"), run).action());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nosuch -v",
                "test -z \"$(nosuch 2>/dev/null)\"",
                "! nosuch",
                "nosuch | cat",
                "timeout 9 nosuch",
                "env A=1 nosuch",
                "test -z \"$(echo a | xargs nosuch -l)\"",
                "bash -c 'nosuch -l .'",
                "sh -c \"nosuch\"; seq 9000",
                "/usr/bin/nosuch"
            })
    void aProgramThatIsNotInstalledIsAnError(String line) {
        cannotRun(Check.command(line), "nosuch, which is not installed");
    }

    @Test
    void aSyntaxErrorIsAnErrorAndNothingRuns() {
        cannotRun(Check.command("touch ran\nif true; then"), "syntax error");

        assertThat(at("ran")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "./later",
                "sh later.sh",
                "bash later.sh",
                "sh -c ./later",
                "cat < /no/such",
                "timeout 9 ./later",
                "\"$PWD/later\"",
                "PATH=bin:$PATH later",
                "bash broken.sh",
                "bash typo.sh"
            })
    void whatTheBotCanMendIsAFailure(String line) throws Exception {
        file("broken.sh", "if");
        file("typo.sh", "nosuch");

        assertThat(fails(Check.command(line))).contains("Exit code");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 skipped in 0.01s",
                "===== 2 skipped, 1 warning in 0.01s =====",
                "Ran 1 test in 0.000s\n\nOK (skipped=1)",
                "test result: ok. 0 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.00s",
                "Tests:       1 skipped, 1 total",
                "# pass 0\n# fail 0\n# skipped 1",
                "[WARNING] Tests run: 2, Failures: 0, Errors: 0, Skipped: 2"
            })
    void skippingEveryTestIsNoPass(String summary) throws Exception {
        file("summary", summary);

        assertThat(fails(Check.command("cat summary"))).contains("Every test was skipped");
        passes(Check.command("echo '1 passed in 0.1s'; seq 9000; cat summary"));
    }

    @Test
    void aFolderThatKeepsMakeFromTestingIsNoPass() throws Exception {
        assumeInstalled("make");
        file("Makefile", "check:\n\tfalse\n");
        file("check/a", "");

        assertThat(fails(Check.command("make check"))).contains(".PHONY");
    }

    @Test
    void aTimeOutIsAFailure() throws Exception {
        timeout = Duration.ofSeconds(1);

        assertThat(fails(Check.command("sleep 300"))).contains("Timed out after 1 s");
    }

    @Test
    void aRefusedHostIsPassedOn() throws Exception {
        assumeInstalled("curl");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        try {
            String host = "localhost:" + server.getAddress().getPort();
            stage = Stage.COPY;

            assertThat(result(Check.command("curl -fsS --noproxy '' http://" + host))
                            .refusedHosts())
                    .containsExactly(Grant.host(host));
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aStopIsNoVerdictAndLeavesNoCopy() throws Exception {
        var started = new CountDownLatch(1);
        run.output = new OutputStream() {
            @Override
            public void write(int value) {
                started.countDown();
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                started.countDown();
            }
        };
        var work = new FutureTask<>(checker.propose(Check.command("echo; sleep 300"), Stage.COPY, timeout, run)
                .work());
        Thread thread = Thread.ofVirtual().start(work);
        assertThat(started.await(1, TimeUnit.MINUTES)).isTrue();

        thread.interrupt();

        assertThatThrownBy(work::get).hasCauseInstanceOf(InterruptedException.class);
        assertThat(run.places.data().resolve("copies")).isEmptyDirectory();
    }
}
