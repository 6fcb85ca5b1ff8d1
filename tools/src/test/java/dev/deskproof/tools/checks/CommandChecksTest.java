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
