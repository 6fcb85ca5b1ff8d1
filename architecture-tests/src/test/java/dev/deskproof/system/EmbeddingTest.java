package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.TypeLiteral;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Subscription;
import dev.deskproof.core.Task;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Description;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.store.Store;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.Toolkit;
import dev.deskproof.persistence.PersistenceModule;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.tools.Tools;
import dev.deskproof.tools.ToolsModule;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class EmbeddingTest extends DeskTest {
    record Invoice(
            @Description("as printed") String number,
            BigDecimal total,
            Optional<String> note,
            @Nullable LocalDate due) {}

    @Test
    void aTaskWithNoFolderGetsOneOfItsOwn() throws Exception {
        model.plays(calls("write", "{'path':'a.txt','content':'x'}"), says("Done"));

        Outcome outcome = desk().runs().start(Task.of("Write it")).await();

        assertThat(outcome.run().assignment().workspace().resolve("a.txt"))
                .hasContent("x")
                .startsWith(root.resolve("data/workspace/work"));
    }

    @Test
    void anIdempotencyKeyStartsOneRunAmongManyCallers() throws Exception {
        model.plays(says("Done"));
        List<Deskproof> desks = List.of(desk(), desk());

        List<RunId> ids = IntStream.range(0, 16)
                .parallel()
                .mapToObj(n -> desks.get(n % 2)
                        .runs()
                        .start(task().idempotencyKey("order-7"))
                        .id())
                .distinct()
                .toList();

        assertThat(ids).hasSize(1);
        assertThat(desks.getFirst().runs().get(ids.getFirst()).await().text()).isEqualTo("Done");
        assertThat(model.requests).hasSize(1);
        assertThatThrownBy(() -> desks.getFirst().runs().start(Task.of("Other").idempotencyKey("order-7")))
                .hasMessageContaining("another task");
        assertThatThrownBy(() -> desks.getFirst()
                        .runs()
                        .start(task().caller("user", "bob").idempotencyKey("order-7")))
                .hasMessageContaining("caller");
    }

    @Test
    void aTypedResultIsSentBackUntilItFits() throws Exception {
        model.plays(
                says("It is 12.50"),
                says("{\"number\":7}"),
                says("```json\n{\"number\":\"007\",\"total\":12.50,\"note\":null,\"due\":\"2027-04-01\"}\n```"));

        Outcome outcome = desk().runs().start(task().returning(Invoice.class)).await();

        assertThat(outcome.result(Invoice.class))
                .isEqualTo(new Invoice("007", new BigDecimal("12.50"), Optional.empty(), LocalDate.of(2027, 4, 1)));
        assertThat(model.texts(Message.Notice.class))
                .hasSize(3)
                .first()
                .asString()
                .contains("as printed");
    }

    record Count(int n) {
        Count {
            if (n < 0) {
                throw new IllegalArgumentException("n is negative");
            }
        }
    }

    @Test
    void theRecordItselfHasTheLastWord() throws Exception {
        model.plays(says("{\"n\":99999999999}"), says("{\"n\":-1}"), says("{\"n\":2}"));

        assertThat(desk().runs().start(task().returning(Count.class)).await().result(Count.class))
                .isEqualTo(new Count(2));
        assertThat(model.texts(Message.Notice.class).getLast()).contains("n is negative");
    }

    @Test
    void anAnswerThatNeverFitsFailsTheRun() throws Exception {
        model.plays(says("No"));

        Outcome outcome = desk().runs().start(task().returning(Invoice.class)).await();

        assertThatThrownBy(() -> outcome.result(Invoice.class)).hasMessageContainingAll("failed", "does not fit");
    }

    @Test
    void aHundredRunsAtOnceEachGetTheirOwnCallerAndNoneIsLost() throws Exception {
        var allAtOnce = new CyclicBarrier(100);
        Tool whoAmI = Tools.of("who", "Who am I", Latch.Nothing.class, Risk.SAFE, (_, context) -> {
            allAtOnce.await();
            return context.caller().get("user");
        });
        model.plays((request, _) -> request.messages().size() == 1
                ? TestModel.calling("who", "{}")
                : Message.Reply.of(request.messages().getLast().text()));
        Deskproof desk = desk(whoAmI);

        List<Run> runs = IntStream.range(0, 100)
                .mapToObj(n -> desk.runs().start(task().caller("user", "user-" + n)))
                .toList();

        for (int n = 0; n < runs.size(); n++) {
            assertThat(runs.get(n).await().text()).isEqualTo("user-" + n);
        }
    }

    @Test
    void readsRunSideBySideAndChangesInOrder() throws Exception {
        var both = new CyclicBarrier(2);
        Tool meet = Tools.of("meet", "Waits for its twin", Latch.Nothing.class, Risk.SAFE, _ -> both.await() >= 0);
        model.plays(
                calls(
                        "meet",
                        "{}",
                        "meet",
                        "{}",
                        "write",
                        "{'path':'a','content':'one'}",
                        "edit",
                        "{'path':'a','old_string':'one','new_string':'two'}",
                        "read",
                        "{'path':'a'}"),
                says("Done"));

        desk(meet).runs().start(task()).await();

        assertThat(model.results()).hasSize(5).last().asString().contains("two");
    }

    @Test
    void aStuckOrFailingSubscriberNeverSlowsTheRunAndStillGetsEverything() throws Exception {
        model.plays(calls("read", "{'path':'.'}"), says("The answer"));
        var stuck = new Semaphore(0);
        var seen = new CopyOnWriteArrayList<RunEvent>();
        Run run = desk().runs().start(task());
        Subscription subscription = run.subscribe(event -> {
            stuck.acquireUninterruptibly();
            seen.add(event);
        });

        run.await();
        stuck.release(100);
        subscription.close();

        assertThat(seen)
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactly(
                        "StateChanged",
                        "MessageAdded",
                        "StateChanged",
                        "MessageAdded",
                        "EffectChanged",
                        "EffectChanged",
                        "TextArrived",
                        "MessageAdded",
                        "StateChanged");
    }

    @Test
    void anotherDeskSeesAToolsOutputWhileItWorks() throws Exception {
        var slow = new Latch();
        model.plays(calls("talk", "{}"), says("Done"));
        Run run = desk(Tools.of("talk", "Talks", Latch.Nothing.class, Risk.SAFE, (_, context) -> {
                    context.output().write("halfway\n".getBytes(UTF_8));
                    slow.released.await();
                    return "there";
                }))
                .runs()
                .start(task());

        desk().runs().get(run.id()).subscribe(event -> {
            if (event.equals(new RunEvent.OutputArrived("halfway\n"))) {
                slow.released.countDown();
            }
        });

        run.await();
        assertThat(model.results()).containsExactly("halfway\nthere");
    }

    @Test
    void settingsComeFromTheCallThenTheEnvironmentThenTheWorkspaceThenTheUser() throws Exception {
        model.plays(says("Done"));
        Deskproof desk = desk();
        desk.settings().set(Setting.MODE, "Ask", null);
        assertThat(desk.settings().in(work).mode()).isEqualTo(Mode.ASK);
        desk.settings().set(Setting.MODE, "read-only", work);
        assertThat(desk.runs().start(task()).await().run().profile().mode()).isEqualTo(Mode.READ_ONLY);

        try (Deskproof other = builder()
                .environment(Map.of("DESKPROOF_MODE", "allow-all"))
                .store(SqliteStore.open(root.resolve("data")))
                .model(model)
                .build()) {
            assertThat(other.settings().in(work).mode()).isEqualTo(Mode.ALLOW_ALL);
            assertThat(other.runs()
                            .start(task().mode(Mode.AUTO))
                            .await()
                            .run()
                            .profile()
                            .mode())
                    .isEqualTo(Mode.AUTO);
        }
    }

    @Test
    void guiceFeedsTheSameBuilder() throws Exception {
        model.plays(says("Done"));
        Injector injector = Guice.createInjector(new PersistenceModule(root.resolve("data")), new ToolsModule());

        try (Deskproof desk = builder()
                .store(injector.getInstance(Store.class))
                .tools(injector.getInstance(Key.get(new TypeLiteral<Set<Toolkit>>() {})))
                .model(model)
                .build()) {
            desk.runs().start(task()).await();
        }

        assertThat(model.requests.getFirst().tools())
                .extracting(ToolSpec::name)
                .containsExactly("read", "write", "edit", "bash", "tool_search", "tool_call");
    }

    @Test
    void badInputSaysWhatIsWrongAndStoresNothing() {
        Deskproof desk = desk();

        assertThatThrownBy(() -> desk.runs().start(Task.in(root.resolve("missing"), "Go")))
                .hasMessageContaining("does not exist");
        assertThatThrownBy(() -> desk.runs().start(Task.in(root.resolve("data"), "Go")))
                .hasMessageContaining("own data");
        assertThatThrownBy(() -> desk.runs().start(task().allowReading(root.resolve("data/scratch"))))
                .hasMessageContaining("own data");
        assertThatThrownBy(() -> Task.of(" ")).hasMessageContaining("empty");
        assertThatThrownBy(() -> task().allowHost("two words")).hasMessageContaining("not a host");
        assertThat(desk.runs().list(10)).isEmpty();
    }
}
