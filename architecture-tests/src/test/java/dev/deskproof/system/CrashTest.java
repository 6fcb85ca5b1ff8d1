package dev.deskproof.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelRequest;
import dev.deskproof.core.model.ScriptedModel;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.core.transcript.TranscriptEntry;
import dev.deskproof.persistence.SqliteStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Kills a run just before and just after each commit, and just before and just after each effect, and kills its
 * recoveries too. The model's script comes from the seed.
 */
class CrashTest extends DeskTest {
    private static final String STEERING = "Mind the gap";

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void nothingIsLostOrRepeatedAtAnyBoundary(long seed) throws Exception {
        var random = new Random(seed);
        List<Message.Reply> script = script(random);
        int boundary = 0;
        while (new Trial(script, root.resolve("data-" + boundary)).crashesAt(boundary, random)) {
            boundary++;
        }
        assertThat(boundary).as("boundaries tried").isGreaterThan(40);
    }

    /** Reads, contained changes, outside changes that need approval, a question, and calls that make no sense. */
    private static List<Message.Reply> script(Random random) {
        var tools = new ArrayList<>(
                List.of("look", "look", "look", "change", "change", "change", "send", "send", "ask_user", "nonsense"));
        Collections.shuffle(tools, random);
        var replies = new ArrayList<Message.Reply>();
        while (!tools.isEmpty()) {
            var calls = new ArrayList<ToolCall>();
            for (int count = 1 + random.nextInt(3); count > 0 && !tools.isEmpty(); count--) {
                String name = tools.getLast() + tools.size();
                calls.add(new ToolCall(name, tools.removeLast(), "{\"question\":\"" + name + "\"}"));
            }
            replies.add(Message.Reply.of("", calls.toArray(ToolCall[]::new)));
        }
        replies.add(Message.Reply.of("Done"));
        return replies;
    }

    private final class Trial {
        private final List<Message.Reply> script;
        private final Path data;
        private final List<String> performed = new CopyOnWriteArrayList<>();
        private final List<ModelRequest> requests = new CopyOnWriteArrayList<>();
        private final Set<String> approved = new HashSet<>();
        private boolean steered;

        Trial(List<Message.Reply> script, Path data) {
            this.script = script;
            this.data = data;
        }

        /** False once the boundary lies beyond the run's end. */
        boolean crashesAt(int boundary, Random random) throws Exception {
            boolean crashed = diesAt(boundary);
            while (diesAt(random.nextBoolean() ? random.nextInt(12) : Integer.MAX_VALUE)) {
                assertThat(performed)
                        .filteredOn(call -> !call.startsWith("look"))
                        .doesNotHaveDuplicates();
            }
            try (Deskproof desk = builder().store(SqliteStore.open(data)).build()) {
                verify(desk, "crash at boundary " + boundary);
            }
            return crashed;
        }

        /** One life of a program that does what an embedder would: recover, start with a key, decide what is asked. */
        private boolean diesAt(int boundary) throws Exception {
            var store = new DoomedStore(SqliteStore.open(data), boundary);
            try (Deskproof desk = builder()
                    .store(store)
                    .model(model())
                    .tool(dying("look", Risk.SAFE, Action.Reach.NONE, store))
                    .tool(dying("change", Risk.CONTAINED, Action.Reach.WORKSPACE, store))
                    .tool(dying("send", Risk.CONFIRM, Action.Reach.OUTSIDE, store))
                    .build()) {
                desk.runs().recover();
                Run run = desk.runs().start(task().idempotencyKey("job"));
                for (Outcome outcome = run.await();
                        outcome.approval().isPresent() && !store.isDead();
                        outcome = run.await()) {
                    if (!steered && eventsOf(run).stream().noneMatch(RunEvent.MessageQueued.class::isInstance)) {
                        run.steer(STEERING);
                    }
                    steered = true;
                    answer(desk, outcome.approval().get());
                }
            } catch (DoomedStore.Death _) {
                assertThat(store.isDead()).isTrue();
            }
            return store.isDead();
        }

        private void answer(Deskproof desk, Approval approval) {
            if (approval.kind() == Approval.Kind.PERMISSION) {
                approved.add(approval.action().target());
            }
            desk.approvals()
                    .decide(
                            approval.id(),
                            switch (approval.kind()) {
                                case PERMISSION -> Decision.once();
                                case QUESTION -> Decision.answer("Yes");
                                case UNKNOWN_OUTCOME -> Decision.skip();
                            },
                            "ada");
        }

        private void verify(Deskproof desk, String when) {
            assertThat(desk.runs().list(5)).as(when).hasSize(1);
            Run run = desk.runs().get(desk.runs().list(1).getFirst().id());
            assertThat(run.outcome().text()).as(when + ": " + run.outcome()).isEqualTo("Done");
            List<Message> stored = desk.conversations().transcript(run.conversation()).stream()
                    .map(TranscriptEntry::message)
                    .toList();

            assertThat(stored)
                    .as(when)
                    .filteredOn(Message.User.class::isInstance)
                    .extracting(Message::text)
                    .containsExactly("Do the job", STEERING);
            assertThat(stored)
                    .as(when)
                    .filteredOn(Message.Reply.class::isInstance)
                    .isEqualTo(script);
            assertThat(requests)
                    .as(when)
                    .allSatisfy(request ->
                            assertThat(stored).startsWith(request.messages().toArray(Message[]::new)));
            assertThat(performed)
                    .as(when)
                    .filteredOn(call -> call.startsWith("send"))
                    .isSubsetOf(approved);
            for (Message message : stored) {
                if (message instanceof Message.Result(var call, var text, var images, var failed)
                        && call.matches("(change|send)\\d+")) {
                    assertThat(text).as(when).matches(failed ? "This was cut off.*" : "did " + call);
                    assertThat(Collections.frequency(performed, call))
                            .as(when + ": " + call)
                            .isBetween(failed ? 0 : 1, 1);
                } else if (message instanceof Message.Result result
                        && result.callId().startsWith("look")) {
                    assertThat(result.text()).as(when).isEqualTo("did " + result.callId());
                }
            }
        }

        private Model model() {
            var scripted = new ScriptedModel(script);
            var recording = new TestModel();
            recording.plays((request, context) -> {
                requests.add(request);
                return scripted.answer(request, context);
            });
            return recording;
        }

        private Tool dying(String name, Risk risk, Action.Reach reach, DoomedStore store) {
            return tool(name, (arguments, _) -> {
                String call = arguments.get("question").text();
                return new Proposal(Action.of(call, risk, reach), () -> {
                    store.boundary();
                    performed.add(call);
                    store.boundary();
                    return ToolResult.of("did " + call);
                });
            });
        }
    }
}
