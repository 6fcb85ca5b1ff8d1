package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.secret.Masker;
import dev.deskproof.core.transcript.TranscriptEntry;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConversationTest extends DeskTest {
    private final Latch slow = new Latch();

    @Test
    void eachRequestBeginsWithTheLastAcrossRestartsAndChanges() throws Exception {
        Files.writeString(work.resolve("AGENTS.md"), "Amounts are in euros.");
        model.plays(
                calls("read", "{'path':'.'}"), says("One"), calls("tool_search", "{'query':'send mail'}"), says("Two"));
        Deskproof first = desk();
        ConversationId conversation = first.runs().start(task()).await().run().conversation();
        first.close();
        Files.writeString(work.resolve("AGENTS.md"), "Amounts are in yen.");
        clock.advance(Duration.ofDays(1));

        desk(mail)
                .runs()
                .start(Task.continuing(conversation, "Again").mode(Mode.READ_ONLY))
                .await();

        assertThat(model.requests).hasSize(4).allSatisfy(request -> {
            assertThat(request.system())
                    .isEqualTo(model.requests.getFirst().system())
                    .contains("euros");
            assertThat(request.tools()).isEqualTo(model.requests.getFirst().tools());
            assertThat(model.requests.getLast().messages())
                    .startsWith(request.messages().toArray(Message[]::new));
        });
        assertThat(model.texts(Message.Notice.class))
                .singleElement()
                .asString()
                .contains("yen", "2027-03-02", "read-only", "mail");
        assertThat(model.results().getLast()).startsWith("mail: Send mail");
    }

    @Test
    void steeringComesAtTheNextStepAndQueuedMessagesAfterTheAnswer() throws Exception {
        model.plays(calls("slow", "{}"), says("First"), says("Second"));
        Run run = desk(slow.tool(Risk.SAFE)).runs().start(task());
        slow.entered.await();

        run.queue("Then this");
        QueuedMessage regretted = run.queue("Never mind");
        QueuedMessage steering = run.steer("Use metric units");
        assertThat(run.takeBack(regretted.id())).isTrue();
        slow.released.countDown();

        assertThat(run.await().text()).isEqualTo("Second");
        assertThat(model.requests.get(1).messages().getLast()).isEqualTo(new Message.User("Use metric units"));
        assertThat(model.texts(Message.User.class)).containsExactly("Do the job", "Use metric units", "Then this");
        assertThat(run.takeBack(steering.id())).isFalse();
        assertThatThrownBy(() -> run.steer("Too late")).hasMessageContaining("has finished");
    }

    @Test
    void steeringThatCrossesTheFinalAnswerIsStillRead() throws Exception {
        model.plays(
                (_, _) -> {
                    slow.entered.countDown();
                    slow.released.await();
                    return Message.Reply.of("In miles");
                },
                says("In kilometres"));
        Run run = desk().runs().start(task());
        slow.entered.await();

        run.steer("Use metric units");
        slow.released.countDown();

        assertThat(run.await().text()).isEqualTo("In kilometres");
    }

    @Test
    void aNewMessageReplacesAWaitingRunButNotAWorkingOne() throws Exception {
        model.plays(calls("slow", "{}", "mail", "{'to':'bo'}", "mail", "{'to':'cy'}"), says("As you wish"));
        Deskproof desk = desk(slow.tool(Risk.SAFE), mail);
        Run first = desk.runs().start(task());
        Task next = Task.continuing(first.conversation(), "Forget the mail");
        slow.entered.await();
        assertThatThrownBy(() -> desk.runs().start(next)).hasMessageContaining("still working");
        slow.released.countDown();
        first.await();

        assertThat(desk.runs().start(next).await().text()).isEqualTo("As you wish");

        assertThat(sent).isEmpty();
        assertThat(desk.approvals().pending()).isEmpty();
        assertThatThrownBy(first::resume).hasMessageContaining("moved on");
    }

    @Test
    void aForkKeepsWholeExchangesAndTheLimitsAndLeavesTheOriginal() throws Exception {
        model.plays(calls("read", "{'path':'.'}", "read", "{'path':'.'}"), says("Original"), says("Forked"));
        Deskproof desk = desk();
        ConversationId original =
                desk.runs().start(task().mode(Mode.READ_ONLY)).await().run().conversation();
        List<TranscriptEntry> before = desk.conversations().transcript(original);

        Outcome forked = desk.runs()
                .start(Task.continuing(desk.conversations().fork(before.get(1).id()), "Another way"))
                .await();

        assertThat(model.requests.getLast().messages()).hasSize(5).last().isEqualTo(new Message.User("Another way"));
        assertThat(forked.run().profile().mode()).isEqualTo(Mode.READ_ONLY);
        assertThat(desk.conversations().transcript(original)).isEqualTo(before);
        assertThatThrownBy(() -> desk.conversations().fork(before.getFirst().id()))
                .hasMessageContaining("not a reply");
    }

    @Test
    void resendingReplacesAMessageInABranch() throws Exception {
        model.plays(says("One"), says("Two"));
        Deskproof desk = desk();
        ConversationId original = desk.runs()
                .start(task().mode(Mode.ASK).attach("log", "the log"))
                .await()
                .run()
                .conversation();

        String attached = model.texts(Message.Notice.class).getFirst();

        Outcome resent = desk.runs()
                .start(desk.conversations()
                        .edit(
                                desk.conversations()
                                        .transcript(original)
                                        .getFirst()
                                        .id(),
                                "Do it better"))
                .await();

        assertThat(model.requests.getLast().messages())
                .extracting(Message::text)
                .containsExactly("Do it better", attached);
        assertThat(resent.run().profile().mode()).isEqualTo(Mode.ASK);
        assertThat(desk.conversations().transcript(original))
                .extracting(entry -> entry.message().text())
                .containsExactly("Do the job", attached, "One");
    }

    @Test
    void aForkIsToldAgainOfWhatChangedAndCanStillReadLongOutputs() throws Exception {
        model.plays(
                says("One"),
                says("Two"),
                (request, _) -> {
                    String file = request.messages().get(1).text().replaceFirst("(?s).*All of it is in (.*?)].*", "$1");
                    return TestModel.calling("read", "{'path':'" + file + "','limit':1}");
                },
                says("Three"));
        Deskproof desk = desk();
        ConversationId original = desk.runs()
                .start(task().mode(Mode.READ_ONLY).attach("log", "first\n" + "x\n".repeat(100_000)))
                .await()
                .run()
                .conversation();
        desk.runs()
                .start(Task.continuing(original, "Now change it").mode(Mode.AUTO))
                .await();

        ConversationId fork = desk.conversations()
                .fork(desk.conversations().transcript(original).get(2).id());
        desk.runs().start(Task.continuing(fork, "Another way").mode(Mode.AUTO)).await();

        assertThat(model.texts(Message.Notice.class).getLast()).contains("\"mode\" no longer applies");
        assertThat(model.results().getFirst()).contains("first");
    }

    @Test
    void sendingSteersAnActiveRunAndStartsOneOtherwise() throws Exception {
        model.plays(calls("slow", "{}"), says("Done"));
        Deskproof desk = desk(slow.tool(Risk.SAFE));
        Run first = desk.runs().start(task());
        Task next = Task.continuing(first.conversation(), "And this");
        slow.entered.await();

        assertThat(desk.runs().send(next, QueuedMessage.Delivery.NEXT_STEP).id())
                .isEqualTo(first.id());
        first.stop();
        first.await();
        assertThat(desk.runs()
                        .send(next, QueuedMessage.Delivery.NEXT_STEP)
                        .await()
                        .run()
                        .id())
                .isNotEqualTo(first.id());

        assertThat(model.texts(Message.User.class)).containsExactly("Do the job", "And this", "And this");
        assertThat(desk.holds().list()).as("a hold does not outlive its run").isEmpty();
    }

    @Test
    void aRunDoesNotFinishWhileItsPlanIsOpen() throws Exception {
        model.plays(
                calls("plan", "{'items':[{'text':'a','status':'doing'},{'text':'b','status':'doing'}]}"),
                calls("plan", "{'items':[{'text':'a','status':'doing'},{'text':'b','status':'todo'}]}"),
                says("Done"),
                says("Done"),
                says("Done"),
                says("Done"),
                calls("plan", "{'items':[{'text':'a','status':'done'},{'text':'b','status':'dropped'}]}"),
                says("Really done"));
        Run run = desk().runs().start(task());

        Outcome stuck = run.await();
        assertThat(stuck.state()).isEqualTo(RunState.PAUSED);
        assertThat(stuck.problem().orElseThrow().cause()).contains("a; b");
        assertThat(model.results().getFirst()).contains("More than one");

        assertThat(run.resume().await().text()).isEqualTo("Really done");
    }

    @Test
    void aLongAttachmentIsCutMaskedAndReadableInFull() throws Exception {
        String log = "key fake-model-key-5519\n"
                + IntStream.range(0, 100_000).mapToObj(n -> "line " + n + "\n").collect(joining());
        model.plays(
                (request, _) -> {
                    String file =
                            request.messages().getLast().text().replaceFirst("(?s).*All of it is in (.*?)].*", "$1");
                    return TestModel.calling("read", "{'path':'" + file + "','offset':50002,'limit':1}");
                },
                says("Done"));

        desk().runs().start(task().attach("build.log", log)).await();

        assertThat(model.texts(Message.Notice.class).getFirst())
                .contains(Masker.MASK, "line 99999")
                .doesNotContain("line 50000");
        assertThat(model.results().getFirst()).contains("line 50000");
    }
}
