package dev.deskproof.providers;

import static dev.deskproof.providers.LoopbackServer.events;
import static dev.deskproof.providers.LoopbackServer.status;
import static dev.deskproof.providers.LoopbackServer.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelException;
import dev.deskproof.core.model.ModelException.Kind;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.Usage;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What every protocol does. A subclass says how its server spells a stream. */
abstract class ProtocolContract extends ServerScenario {
    /** Everything that comes before the first token. */
    abstract String opening();

    abstract String keepAlive();

    abstract String text(String piece);

    /** The arguments come in two fragments. */
    abstract String call(int index, String id, String name);

    /** Reports 100 tokens of input, of which 60 were read from the cache and 30 written to it, and 7 of output. */
    abstract String closing(Message.Ending ending);

    /** A whole stream whose reasoning is "Hmm." and whose opaque part holds "SIGNED". */
    abstract String thoughtfulCall();

    /** In the last request, each call's id and then each result's. */
    abstract List<String> sentIds();

    String says(String text) {
        return opening() + text(text) + closing(Message.Ending.COMPLETE);
    }

    @Test
    void streamsTextAndParallelCallsAndCountsTokens() throws Exception {
        Message.Reply reply = replyTo(opening()
                + text("Grüße ")
                + keepAlive()
                + text("🙂")
                + call(1, "a", "read")
                + call(2, "b", "edit")
                + closing(Message.Ending.COMPLETE));

        var calls = List.of(new ToolCall("a", "read", "{\"n\":1}"), new ToolCall("b", "edit", "{\"n\":2}"));
        assertThat(reply)
                .isEqualTo(new Message.Reply(
                        "Grüße 🙂", "", calls, Message.Ending.COMPLETE, new Usage(100, 60, 30, 7), null));
        assertThat(context.text).hasToString("Grüße 🙂");
    }

    @ParameterizedTest
    @EnumSource(Message.Ending.class)
    void saysWhyTheReplyEnded(Message.Ending ending) throws Exception {
        assertThat(replyTo(opening() + text("a") + closing(ending)).ending()).isEqualTo(ending);
    }

    @Test
    void makesEmptyAndRepeatedCallIdsUnique() throws Exception {
        Message.Reply reply = replyTo(opening()
                + call(1, "a", "read")
                + call(2, "a", "read")
                + call(3, "", "read")
                + closing(Message.Ending.COMPLETE));

        assertThat(reply.calls())
                .extracting(ToolCall::id)
                .hasSize(3)
                .doesNotHaveDuplicates()
                .doesNotContain("");
    }

    @Test
    void replaysReasoningOnlyToTheEndpointThatMadeIt() throws Exception {
        Message.Reply reply = replyTo(thoughtfulCall());
        assertThat(reply.reasoning()).isEqualTo("Hmm.");
        assertThat(context.reasoning).hasToString("Hmm.");

        ask(HELLO, reply, result("a", "ok"));
        assertThat(server.requests.getLast().body()).contains("SIGNED", "Hmm.");

        use(ModelSettings.of(server.url(), "another-model"));
        ask(HELLO, reply, result("a", "ok"));
        assertThat(server.requests.getLast().body()).doesNotContain("SIGNED", "Hmm.");
    }

    @Test
    void neverReplaysACallThatTheReplyHasLost() throws Exception {
        Message.Reply whole = replyTo(thoughtfulCall());

        ask(
                HELLO,
                new Message.Reply(
                        whole.text(), "Hmm.", List.of(), Message.Ending.TRUNCATED, Usage.NONE, whole.original()),
                HELLO);

        assertThat(sentIds()).isEmpty();
    }

    @Test
    void dropsReasoningThatIsBoundElsewhereAndKeepsWhatComesLater() throws Exception {
        Message.Reply early = replyTo(thoughtfulCall());
        server.answers(
                status(400, "{'error':{'message':'Block is bound to a different conversation'}}"),
                stream(thoughtfulCall()));
        var history = new ArrayList<>(List.of(HELLO, early, result("a", "ok")));

        history.addAll(List.of(ask(history), result("a", "ok")));
        assertThat(server.requests.getLast().body()).doesNotContain("SIGNED");

        ask(history);
        assertThat(server.requests.getLast().body()).containsOnlyOnce("SIGNED");
    }

    @Test
    void repairsAHistoryThatWouldBeRefusedTheSameWayEachTime() throws Exception {
        String foreign = "call|" + "x".repeat(80);
        List<Message> history = List.of(
                HELLO,
                Message.Reply.of("", new ToolCall(foreign, "no such", "{\"path\": ")),
                result(foreign, ""),
                Message.Reply.of("", new ToolCall("same", "read", "")),
                result("same", "ok"),
                result("orphan", "ok"),
                Message.Reply.of("", new ToolCall("same", "read", "[1]")));
        server.answers(stream(says("ok")));

        ask(history);
        use(settings(server.url()));
        ask(history);

        List<String> ids = sentIds();
        assertThat(ids).hasSize(6).allMatch(id -> id.matches("\\w{1,9}"));
        assertThat(ids.subList(0, 3)).doesNotHaveDuplicates().isEqualTo(ids.subList(3, 6));
        assertThat(server.requests.getLast().body())
                .isEqualTo(server.requests.getFirst().body())
                .contains("no_such", "invalid_arguments");
    }

    @Test
    void eachRequestExtendsTheLastAndEncodesOnlyWhatIsNew() throws Exception {
        server.answers(stream(thoughtfulCall()));
        var history = new ArrayList<>(List.of(HELLO));
        for (int step = 0; step < 50; step++) {
            history.addAll(List.of(ask(history), result("a", "x".repeat(1000), PICTURE), new Message.Notice("Go on.")));
        }

        for (int step = 1; step < 50; step++) {
            String before = server.requests.get(step - 1).body();
            assertThat(server.requests.get(step).body()).startsWith(before.substring(0, before.lastIndexOf("],\"")));
        }
        String last = server.requests.getLast().body();
        assertThat(context.charactersEncoded).hasValueLessThan(last.length() * 2L);
        assertThat(server.connections).hasSize(1);

        use(settings(server.url()));
        ask(history.subList(0, history.size() - 3));
        assertThat(server.requests.getLast().body()).as("after a restart").isEqualTo(last);
    }

    @Test
    void aRewrittenHistoryOrPromptIsEncodedAfresh() throws Exception {
        replyTo(says("ok"));
        Message summary = new Message.User("Summary");

        ask(summary);
        assertThat(server.requests.getLast().body()).contains("Summary").doesNotContain("Hello");

        model.answer(new ModelRequest("Other.", List.of(), List.of(summary)), context);
        assertThat(server.requests.getLast().body()).contains("Other.").doesNotContain("Be brief.", "tools");
    }

    @Test
    void aStreamThatEndsEarlyOrIsGarbledIsTransient() {
        String part = opening() + call(1, "a", "read");

        assertThat(failure(stream(part)).kind()).isEqualTo(Kind.TRANSIENT);
        assertThat(failure(peer -> peer.begin().send(part).drop()).kind()).isEqualTo(Kind.TRANSIENT);
        assertThat(failure(stream(part + events("{oops") + says("ok"))).kind()).isEqualTo(Kind.TRANSIENT);
        assertThat(server.requests).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "overloaded_error,Busy,TRANSIENT",
        "invalid_request_error,prompt is too long,TOO_LONG",
        "authentication_error,No,FATAL"
    })
    void classifiesAnErrorInTheStream(String type, String message, Kind kind) {
        String error = events("{'type':'error','error':{'type':'%s','message':'%s'}}".formatted(type, message));

        ModelException failure = failure(stream(opening() + text("a") + error));

        assertThat(failure.kind()).isEqualTo(kind);
        assertThat(failure).hasMessageContaining(message);
    }

    @Test
    void twoChunksAndThenNothingMissTheIdleDeadline() throws Exception {
        ModelException failure = failure(peer -> {
            peer.begin().send(opening() + text("a") + text("b"));
            context.pieces.acquire(2);
            pass(Duration.ofMinutes(16));
        });

        assertThat(failure.kind()).isEqualTo(Kind.TRANSIENT);
        assertThat(failure).hasMessageContaining("fell silent for 15m");
        server.hangUps.acquire();
    }

    @Test
    void keepAlivesPutOffNeitherDeadline() {
        use(settings(server.url()).withTimeouts(Duration.ofSeconds(90), Duration.ofSeconds(1)));

        assertThat(failure(peer -> pingForever(peer.begin().send(opening()))))
                .hasMessageContaining("did not begin within 1m30s");
        assertThat(failure(peer -> {
                    peer.begin().send(opening() + text("a"));
                    context.pieces.acquire();
                    pingForever(peer);
                }))
                .hasMessageContaining("fell silent for 1s");
    }

    private void pingForever(LoopbackServer.Peer peer) throws IOException {
        while (true) {
            peer.send(keepAlive() + ": still here\n\n");
            pass(Duration.ofMillis(10));
        }
    }

    @Test
    void aLocalModelMayTakeFortyMinutesOverItsFirstToken() throws Exception {
        server.answers(peer -> {
            peer.begin().send(opening() + keepAlive());
            // Two shorter watches in turn prove that the watchdog has made a whole round after twenty minutes.
            for (int round = 0; round < 2; round++) {
                var expired = new CountDownLatch(1);
                try (var witness = watchdog.watch(new Deadlines(Duration.ofMinutes(1), Duration.ofMinutes(1)))) {
                    witness.abortWith(expired::countDown);
                    pass(Duration.ofMinutes(20));
                    expired.await();
                }
            }
            peer.send(text("At last") + closing(Message.Ending.COMPLETE)).end();
        });

        assertThat(ask(HELLO).text()).isEqualTo("At last");
    }

    @ParameterizedTest
    @CsvSource({"true,true", "true,false", "false,true", "false,false"})
    void anInterruptEndsTheCallAndClosesTheConnection(boolean virtual, boolean begun) throws Exception {
        server.answers(peer -> {
            if (begun) {
                peer.begin().send(opening() + text("a") + text("b"));
            }
        });
        var call = new FutureTask<>(() -> ask(HELLO));
        Thread caller = (virtual ? Thread.ofVirtual() : Thread.ofPlatform()).start(call);
        server.arrivals.acquire();
        context.pieces.acquire(begun ? 2 : 0);

        caller.interrupt();

        assertThat(assertThrows(ExecutionException.class, call::get)).hasCauseInstanceOf(InterruptedException.class);
        server.hangUps.acquire();
    }

    @Test
    void anEndlessReplyIsCutOff() {
        ModelException failure = failure(peer -> {
            peer.begin().send(opening());
            while (true) {
                peer.send(text("x".repeat(100_000)));
            }
        });

        assertThat(failure.kind()).isEqualTo(Kind.FATAL);
        assertThat(failure).hasMessageContaining("8000000 characters");
    }
}
