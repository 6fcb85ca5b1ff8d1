package dev.deskproof.tools.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.Finding;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.TestContext;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BashToolTest extends ShellScenario {
    @Test
    void describesWhatEachKindOfCommandRisks() throws Exception {
        assertThat(action("command", "ls"))
                .isEqualTo(Action.of("ls", Risk.CONTAINED, Action.Reach.WORKSPACE)
                        .needing(new Grant(Grant.Kind.COMMAND, "ls")));
        Action direct = action("command", "ls", "network", true);
        assertThat(direct.risk()).isEqualTo(Risk.APPROVE);
        assertThat(direct.reach()).isEqualTo(Action.Reach.OUTSIDE);
        assertThat(direct.needs()).containsExactly(new Grant(Grant.Kind.NETWORK_COMMAND, "ls"));
        run.readOnly = true;
        assertThat(action("command", "ls").risk()).isEqualTo(Risk.SAFE);
    }

    @Test
    void theDeclarationIsSmallAndTheOtherToolsAreFoundBySearch() {
        ToolSpec bash = tool("bash").spec(run.json());
        assertThat(bash.description() + run.json().write(bash.schema())).hasSizeLessThan(750);
        assertThat(new ShellTools().tools())
                .allSatisfy(tool -> assertThat(tool.spec(run.json()).name()).isEqualTo(tool.name()))
                .filteredOn(tool -> tool.group().isEmpty())
                .hasSize(1);
        assertThat(new ShellTools().brief(run)).isEmpty();
        assertThat(new ShellTools().examine(run)).singleElement().matches(Finding::isHealthy);
    }

    @Test
    void mergesOutputAndClosesWithTheExitCode() throws Exception {
        assertThat(bash("echo out; echo err >/dev/stderr; printf tail"))
                .isEqualTo(new Ran("out\nerr\ntail", ToolResult.of("")));
        assertThat(bash("nonesuch"))
                .isEqualTo(
                        new Ran("bash: line 1: nonesuch: command not found\n", ToolResult.failure("Exit code 127.")));
    }

    @Test
    void eachCommandGetsAFreshShellWithNoInput() throws Exception {
        ok("cd /; export LEFT=over; set -e; umask 777");
        assertThat(ok("pwd; echo ${LEFT-unset}; read x; echo eof$?; ls /proc/self/fd | wc -l"))
                .isEqualTo(run.places.workspace() + "\nunset\neof1\n4\n");
    }

    @Test
    void aHugeCommandArrivesIntact() throws Exception {
        String text = "na\u00efve \u6771\u4eac \ud83d\ude42 'a' \"b\" $c `d` \\ ! \u0001\u007f\r\n".repeat(20_000);
        assertThat(ok("cat <<'END'\n" + text + "END").equals(text)).isTrue();
    }

    @Test
    void aShellThatComplainsAtItsStartStillServes() throws Exception {
        run.environment.put("LC_ALL", "xx_XX.UTF-8");
        for (int i = 0; i < 5; i++) {
            assertThat(ok("echo " + i)).endsWith(i + "\n");
        }
    }

    @Test
    void aFaultInTheRunsFoldersIsAnErrorAndNoWayOutOfTheSandbox() throws Exception {
        Files.writeString(run.places.data().resolve("caches"), "not a folder");

        assertThatThrownBy(() -> action("command", "ls")).hasMessageContaining("could not be set up");
    }

    @Test
    void refusesNul() {
        assertThatThrownBy(() -> bash("echo a\0b"))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("NUL");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "exit 3",
                "echo log >/proc/1/fd/1",
                "exec true",
                "echo 'open",
                "cat <<END",
                "exec >&- 2>&-",
                "kill -9 $$",
                "kill -INT -- -$$",
                "kill -9 -- -$$",
                "kill -STOP $$",
                "kill -9 $PPID; kill $PPID; kill -INT $PPID; kill -HUP $PPID",
                "cat /run/deskproof/*.sh; printf '\\377'"
            })
    void noCommandWedgesTheRun(String command) throws Exception {
        assertThat(bash(command).result().text()).doesNotContain("Timed out");
        assertThat(bash("echo next")).isEqualTo(new Ran("next\n", ToolResult.of("")));
    }

    @Test
    void aWaitingShellThatWasKilledIsReplaced() throws Exception {
        Set<ProcessHandle> others =
                Set.copyOf(ProcessHandle.current().children().toList());
        ok("true");
        ProcessHandle first = firstProcessOfSandbox(others);
        Supplier<Optional<ProcessHandle>> spare = () -> first.children()
                .filter(child -> child.info()
                        .arguments()
                        .filter(words -> words[0].equals("-s"))
                        .isPresent())
                .findFirst();
        await(() -> spare.get().isPresent());
        ProcessHandle victim = spare.get().orElseThrow();
        victim.destroyForcibly();
        await(() -> !victim.isAlive());

        bash("true");

        assertThat(bash("echo next")).isEqualTo(new Ran("next\n", ToolResult.of("")));
    }

    @Test
    void aSandboxThatDiedIsRestartedAndTheModelTold() throws Exception {
        Set<ProcessHandle> others =
                Set.copyOf(ProcessHandle.current().children().toList());
        ok("true");
        ProcessHandle first = firstProcessOfSandbox(others);
        ProcessHandle bubblewrap = first.parent().orElseThrow();
        first.destroyForcibly();
        await(() -> !bubblewrap.isAlive());

        Ran ran = bash("echo back");

        assertThat(ran.output()).isEqualTo("back\n");
        assertThat(ran.result().text()).contains("restarted");
    }

    @Test
    void aStrayProcessLivesOnButStaysOutOfLaterOutput() throws Exception {
        assertThat(ok("mkfifo go done; (read <go; seq 100000; echo alive >done) & echo started"))
                .isEqualTo("started\n");
        assertThat(ok("echo >go; cat done")).isEqualTo("alive\n");
    }

    @Test
    void passesAFloodThrough() throws Exception {
        var count = new AtomicLong();
        run.output = new OutputStream() {
            @Override
            public void write(int oneByte) {
                count.incrementAndGet();
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                count.addAndGet(length);
            }
        };
        run.call(tool("bash"), "command", "yes | head -c 300M");
        assertThat(count).hasValue(300L << 20);
    }

    @Test
    void aHundredRunsWorkAtOnce() throws Exception {
        var together = new CyclicBarrier(100);
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<String>> outputs = IntStream.range(0, 100)
                    .mapToObj(n -> threads.submit(() -> {
                        try (var own = new TestContext(root, root.resolve("shared"))) {
                            call(own, "bash", "command", "true");
                            together.await(2, TimeUnit.MINUTES);
                            return call(own, "bash", "command", "echo " + n).output();
                        }
                    }))
                    .toList();
            for (int n = 0; n < 100; n++) {
                assertThat(outputs.get(n).get()).isEqualTo(n + "\n");
            }
        }
    }

    private static ProcessHandle firstProcessOfSandbox(Set<ProcessHandle> others) {
        return ProcessHandle.current()
                .children()
                .filter(child -> !others.contains(child))
                .flatMap(ProcessHandle::children)
                .findFirst()
                .orElseThrow();
    }
}
