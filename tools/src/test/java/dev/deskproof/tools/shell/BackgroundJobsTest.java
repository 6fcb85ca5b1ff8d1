package dev.deskproof.tools.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.tool.ToolResult;
import org.junit.jupiter.api.Test;

class BackgroundJobsTest extends ShellScenario {
    @Test
    void aJobIsReadPieceByPieceToItsEnd() throws Exception {
        ok("mkfifo go");
        assertThat(bash("echo ready; read <go; echo bye >&2; exit 5", "background", true)
                        .result()
                        .text())
                .startsWith("Started background job 1.");

        assertThat(call(run, "background_output", "id", 1, "until", "ready"))
                .isEqualTo(new Ran("ready\n", ToolResult.of("Background job 1: running.")));
        assertThat(ok("echo >go")).isEmpty();
        assertThat(call(run, "background_output", "id", 1, "wait", 60))
                .isEqualTo(new Ran("bye\n", ToolResult.of("Background job 1: ended with exit code 5.")));
    }

    @Test
    void stoppingOneJobSparesTheOthers() throws Exception {
        String first = uniqueSeconds();
        String second = uniqueSeconds();
        bash("setsid sleep " + first + " & wait", "background", true);
        bash("sleep " + second, "background", true);
        await(() -> sleepers(first) + sleepers(second) == 2);

        call(run, "background_stop", "id", 1);

        await(() -> sleepers(first) == 0);
        assertThat(call(run, "background_list").result().text()).contains("1 (killed)", "2 (running): sleep " + second);
    }

    @Test
    void onlyTheNewestOutputIsKept() throws Exception {
        bash("seq 1000000", "background", true);

        assertThat(call(run, "background_output", "id", 1, "wait", 60).output())
                .startsWith("[6626752 earlier bytes were dropped]\n")
                .endsWith("999999\n1000000\n")
                .hasSizeLessThan(Backlog.CAPACITY + 100);
    }

    @Test
    void theNumberOfJobsIsBounded() throws Exception {
        for (int i = 0; i < BackgroundJobs.MAX_RUNNING; i++) {
            bash("sleep 300", "background", true);
        }
        assertThatThrownBy(() -> bash("true", "background", true)).hasMessageContaining("background_stop");
        assertThatThrownBy(() -> call(run, "background_output", "id", 99)).hasMessageContaining("no background job 99");
    }
}
