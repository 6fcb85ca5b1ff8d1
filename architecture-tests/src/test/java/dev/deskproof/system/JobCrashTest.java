package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calling;
import static dev.deskproof.system.TestModel.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Verdict;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** Kills a job with a piece, a review and a failed hand-over before and after each of its commits. */
class JobCrashTest extends DeskTest {
    @Test
    void itEndsVerifiedAndCanBeUndoneAfterACrashAtAnyBoundary() throws Exception {
        int boundary = 0;
        while (true) {
            Path data = root.resolve("data-" + boundary);
            Path folder = Files.createDirectory(root.resolve("work-" + boundary));
            if (!diesAt(boundary, data, folder)) {
                break;
            }
            diesAt(Integer.MAX_VALUE, data, folder);
            try (Deskproof desk = builder().store(SqliteStore.open(data)).build()) {
                Outcome outcome = desk.runs().latestIn(folder).orElseThrow().outcome();
                String when = "crash at boundary " + boundary + ": " + outcome;

                assertThat(outcome.verdict()).as(when).isEqualTo(Verdict.VERIFIED);
                assertThat(desk.runs().listAll(9))
                        .as(when)
                        .hasSize(3)
                        .allMatch(run -> run.state() == RunState.FINISHED);
                assertThat(desk.artifacts().undo(outcome.run().id(), "ada").isComplete())
                        .as(when)
                        .isTrue();
                assertThat(folder).as(when).isEmptyDirectory();
            }
            boundary++;
        }
        assertThat(boundary).as("boundaries tried").isGreaterThan(80);
    }

    private boolean diesAt(int boundary, Path data, Path folder) throws Exception {
        var store = new DoomedStore(SqliteStore.open(data), boundary);
        var player = new TestModel();
        player.plays((request, _) -> reply(request));
        try (Deskproof desk =
                builder().store(store).model(player).tools(Tools.standard()).build()) {
            desk.runs().recover();
            Run run = desk.runs()
                    .start(Task.in(folder, "Do the job")
                            .doneWhen(Check.exists("whole.txt"))
                            .idempotencyKey("job"));
            Waiting.until(() -> run.await(Duration.ofMillis(20)).isPresent() || store.isDead());
        } catch (DoomedStore.Death _) {
            assertThat(store.isDead()).isTrue();
        }
        return store.isDead();
    }

    /** It goes by what it is told, as a model would, and so writes again what a crash cut off. */
    private static Message.Reply reply(ModelRequest request) {
        String text = textOf(request);
        if (text.contains("Under review")) {
            return Message.Reply.of(
                    "{\"points\":[{\"item\":\"goal\",\"met\":true,\"source\":\"piece.txt\",\"quote\":\"made\"}]}");
        }
        boolean wrote = request.messages().getLast() instanceof Message.Result result && !result.failed();
        if (text.contains("Do only your ticket")) {
            return wrote ? Message.Reply.of("Made.") : calling("write", "{'path':'piece.txt','content':'made'}");
        }
        if (!text.contains("No ticket is open")) {
            return calling("tickets", "{'add':[{'title':'Piece','reviewer':'editor'}]}");
        }
        return wrote || !text.contains("Not done")
                ? Message.Reply.of("Done.")
                : calling("write", "{'path':'whole.txt','content':'x'}");
    }
}
