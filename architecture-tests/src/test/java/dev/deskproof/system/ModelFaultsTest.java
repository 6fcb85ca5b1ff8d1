package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.fails;
import static dev.deskproof.system.TestModel.says;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.ScriptedModel;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.providers.Providers;
import dev.deskproof.tools.Tools;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ModelFaultsTest extends DeskTest {
    @Test
    void aRateLimitOfThreeHoursIsWaitedOutAcrossARestart() throws Exception {
        model.plays(fails(ModelException.Kind.TRANSIENT, Duration.ofHours(3)), says("Done"));
        Deskproof first = desk();
        Run started = first.runs().start(task());
        Waiting.until(() -> started.record().standing().wakeAt() != null);
        first.close();

        clock.advance(Duration.ofHours(2));
        Run run = desk().runs().recover().getFirst();
        assertThat(run.record().state()).isEqualTo(RunState.WAITING);
        assertThat(model.requests).hasSize(1);

        clock.advance(Duration.ofMinutes(61));
        assertThat(run.await().text()).isEqualTo("Done");
    }

    @Test
    void aStreamThatKeepsStallingIsRetriedABoundedNumberOfTimes() throws Exception {
        try (var server = new ModelServer();
                Deskproof desk = builder()
                        .store(SqliteStore.open(root.resolve("data")))
                        .model(Providers.openAiChat(ModelSettings.of(server.url(), "m")
                                .withTimeouts(Duration.ofMinutes(1), Duration.ofMillis(50))))
                        .build()) {
            server.plays(ModelServer.STALL);
            Run run = desk.runs().start(task());

            Waiting.until(() -> {
                clock.advance(Duration.ofMinutes(2));
                return run.record().state() == RunState.FAILED;
            });

            assertThat(server.requests).hasSize(10);
            assertThat(run.outcome().problem().orElseThrow().cause()).contains("Tried 10 times");
        }
    }

    @Test
    void aFailedRunIsRetriedOnlyOnItsOwnModelUnlessTheUserSwitches() throws Exception {
        model.plays(fails(ModelException.Kind.FATAL, null), says("Done"));
        Run run = desk().runs().start(task());
        assertThat(run.await().problem()).contains(new Problem("It went wrong.", "Mend it."));

        model.endpoint = "a remote model";
        assertThatThrownBy(run::resume).hasMessageContainingAll("test model", "a remote model");
        assertThat(run.resumeSwitchingModel().await().text()).isEqualTo("Done");
    }

    @Test
    void aRunThatWaitsOutARateLimitCanBeSwitchedFromAnotherDesk() throws Exception {
        model.plays(fails(ModelException.Kind.TRANSIENT, Duration.ofHours(3)));
        Run waiting = desk().runs().start(task());
        Waiting.until(() -> waiting.record().standing().wakeAt() != null);

        try (Deskproof other = builder()
                .store(SqliteStore.open(root.resolve("data")))
                .model(ScriptedModel.of(ScriptedModel.says("Switched")))
                .tools(Tools.standard())
                .build()) {
            assertThat(other.runs()
                            .get(waiting.id())
                            .resumeSwitchingModel()
                            .await()
                            .text())
                    .isEqualTo("Switched");
        }
    }

    @Test
    void anImageIsNotBlamedForARejectionThatStaysWithoutIt() throws Exception {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", png);
        model.plays(
                fails(ModelException.Kind.REJECTED, null), fails(ModelException.Kind.REJECTED, null), says("I see it"));
        Run run = desk().runs().start(task().attach(Image.of("image/png", png.toByteArray())));
        assertThat(run.await().state()).isEqualTo(RunState.FAILED);

        run.resume().await();

        assertThat(model.requests)
                .extracting(request -> request.messages().getFirst().images().size())
                .containsExactly(1, 0, 1);
    }

    @Test
    void nothingFromATruncatedReplyRuns() throws Exception {
        List<ToolCall> cut = TestModel.calling("mail", "{'to':'bo'}").calls();
        model.plays(
                TestModel.reply(new Message.Reply("I will", "", cut, Message.Ending.TRUNCATED, Usage.NONE, null)),
                says(""),
                says("Done"));

        assertThat(desk(mail).runs().start(task().mode(Mode.ALLOW_ALL)).await().text())
                .isEqualTo("Done");

        assertThat(sent).isEmpty();
        assertThat(model.texts(Message.Notice.class))
                .satisfiesExactly(
                        one -> assertThat(one).contains("length limit"),
                        two -> assertThat(two).contains("empty"));
    }

    @Test
    void nearMissesAreRepairedAndOtherSlipsGetTheSchema() throws Exception {
        Files.writeString(work.resolve("a.txt"), "one\ntwo\n");
        model.plays(
                calls(
                        "Read",
                        "{'file_path':'a.txt','offset':'2','limit':null}",
                        "read",
                        "{'path':",
                        "mail",
                        "{'to':5}",
                        "nothing",
                        "{}"),
                says("Done"));

        desk(mail).runs().start(task()).await();

        assertThat(model.results())
                .satisfiesExactly(
                        repaired -> assertThat(repaired).contains("two").doesNotContain("one"),
                        broken -> assertThat(broken).contains("not a valid JSON", "\"offset\""),
                        mistyped -> assertThat(mistyped).contains("/to", "string"),
                        missing -> assertThat(missing).contains("tool_search"));
    }

    @Test
    void aCallThatReliesOnAnArgumentTheToolLacksDoesNotRun() throws Exception {
        Files.writeString(work.resolve("log"), "kept");
        model.plays(
                calls(
                        "write",
                        "{'path':'log','content':'more','append':true}",
                        "read",
                        "{'path':'log','description':'Check it'}"),
                says("Done"));

        desk().runs().start(task()).await();

        assertThat(model.results())
                .satisfiesExactly(
                        write -> assertThat(write).contains("does not take append"),
                        read -> assertThat(read).contains("kept"));
    }

    @Test
    void aLargeImageIsResizedAndARefusedOneBecomesANote() throws Exception {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(3000, 1000, BufferedImage.TYPE_INT_RGB), "png", png);
        Tool camera = Tools.of(
                "camera",
                "Shoots",
                Latch.Nothing.class,
                Risk.SAFE,
                _ -> ToolResult.of("A photo", Image.of("image/png", png.toByteArray())));
        model.plays(calls("camera", "{}"), fails(ModelException.Kind.REJECTED, null), says("I cannot see"));
        Deskproof desk = desk(camera);

        ConversationId conversation = desk.runs().start(task()).await().run().conversation();
        desk.runs().start(Task.continuing(conversation, "Go on")).await();

        Image sentImage = model.requests.get(1).messages().getLast().images().getFirst();
        assertThat(ImageIO.read(new ByteArrayInputStream(sentImage.bytes())).getWidth())
                .isLessThanOrEqualTo(2000);
        assertThat(model.requests.getLast().messages())
                .allMatch(message -> message.images().isEmpty());
        assertThat(model.results().getFirst()).contains("A photo", "refused it");
    }

    @Test
    void secretsInOutputReachNeitherTheModelNorTheDisk() throws Exception {
        String token = "ghp_" + "a1".repeat(18);
        Files.writeString(work.resolve(".env"), "A=fake-model-key-5519\nB=" + token + "\nC=1\n");
        model.plays(
                calls("read", "{'path':'.env'}", "edit", "{'path':'.env','old_string':'C=1','new_string':'C=2'}"),
                says("Done"));
        Deskproof desk = desk();
        desk.runs().start(task()).await();
        desk.close();

        assertThat(model.results().getFirst()).contains("A=" + Masker.MASK, "B=" + Masker.MASK);
        try (Stream<Path> files = Files.walk(root.resolve("data"))) {
            // Snapshots are copies of the user's own files, which undo must be able to bring back.
            assertThat(files.filter(
                            file -> Files.isRegularFile(file) && !file.startsWith(root.resolve("data/snapshots"))))
                    .allSatisfy(file -> assertThat(new String(Files.readAllBytes(file), UTF_8))
                            .doesNotContain("fake-model-key-5519", token));
        }
    }
}
