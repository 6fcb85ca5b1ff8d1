package dev.deskproof.tools.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.TestContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole process trees end, with a sandbox and without. */
class EndingTest extends ShellScenario {
    private final String seconds = uniqueSeconds();
    private final String stubborn =
            "trap '' TERM; (setsid env -i sleep %1$s &); sleep %1$s & sleep %1$s".formatted(seconds);

    /** Runs one command in another JVM. */
    public static void main(String[] arguments) throws Exception {
        var run = new TestContext(Path.of(arguments[0]), Path.of(arguments[0], "my work"));
        run.environment.put("PATH", arguments[1]);
        call(run, "bash", "command", arguments[2]);
    }

    private void use(boolean sandbox) throws Exception {
        if (!sandbox) {
            onHost(root, "mkdir tools; for p in bash sleep setsid env; do cp $(type -P $p) tools; done");
            run.environment.put("PATH", root.resolve("tools").toString());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTimeoutEndsThatCommandsTreeOnly(boolean sandbox) throws Exception {
        use(sandbox);
        String earlier = uniqueSeconds();
        ok("sleep " + earlier + " &");

        Ran ran = bash(stubborn, "timeout", 1);

        assertThat(ran.result().text()).startsWith("Timed out after 1 s");
        await(() -> sleepers(seconds) == 0);
        assertThat(sleepers(earlier)).isOne();
        assertThat(bash("echo next")).isEqualTo(new Ran("next\n", ToolResult.of("")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anInterruptEndsTheTree(boolean sandbox) throws Exception {
        use(sandbox);
        var call = new FutureTask<>(() -> bash(stubborn));
        Thread worker = Thread.startVirtualThread(call);
        await(() -> sleepers(seconds) == 3);

        worker.interrupt();

        assertThat(call.get().result().failed()).isTrue();
        assertThat(call.get().result().text()).startsWith("Stopped part-way");
        await(() -> sleepers(seconds) == 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theEndOfTheRunEndsEverything(boolean sandbox) throws Exception {
        use(sandbox);
        bash(stubborn, "background", true);
        ok("(" + stubborn + ") >/dev/null 2>&1 &");
        await(() -> sleepers(seconds) == 6);

        run.close();

        await(() -> sleepers(seconds) == 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCrashEndsEverything(boolean sandbox) throws Exception {
        use(sandbox);
        String command = sandbox ? stubborn : stubborn.replace("setsid", "");
        Process program = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        EndingTest.class.getName(),
                        root.toString(),
                        run.environment.get("PATH"),
                        command)
                .start();
        try {
            await(() -> sleepers(seconds) == 3);
        } finally {
            program.toHandle().destroyForcibly();
        }
        await(() -> sleepers(seconds) == 0);
    }

    @Test
    void withNoSandboxCommandsAskAndStillGetNoSecrets() throws Exception {
        use(false);
        run.environment.put("BILLING_API_KEY", "fake-billing");

        Action action = action("command", "env");

        assertThat(action.risk()).isEqualTo(Risk.APPROVE);
        assertThat(action.reach()).isEqualTo(Action.Reach.OUTSIDE);
        assertThat(action.needs())
                .containsExactly(
                        new Grant(Grant.Kind.UNSANDBOXED, run.places.workspace().toString()));
        assertThat(action.why()).contains("Install the bubblewrap package");
        assertThat(new ShellTools().brief(run).get("shell")).contains("no sandbox");
        assertThat(ok("env")).contains("HOME=").doesNotContain("fake-billing");
        assertThat(bash("echo a >&2; read x || exit 4")).isEqualTo(new Ran("a\n", ToolResult.failure("Exit code 4.")));
    }

    @Test
    void aSandboxThatCannotStartIsNamedAsTheReason() throws Exception {
        use(false);
        Path broken =
                Files.writeString(root.resolve("tools/bwrap"), "#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1\n");
        assertThat(broken.toFile().setExecutable(true)).isTrue();

        assertThat(action("command", "ls").why()).contains("bwrap: no namespaces");
        assertThat(new ShellTools().examine(run).getFirst().remedy()).contains("user namespaces");
    }
}
