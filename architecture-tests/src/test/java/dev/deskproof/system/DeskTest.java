package dev.deskproof.system;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Follower;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolContext;
import dev.deskproof.persistence.SqliteStore;
import dev.deskproof.tools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real store and the real tools in temporary folders, with a model that the test plays. */
abstract class DeskTest {
    record Mail(String to) {}

    @TempDir
    Path root;

    Path work;
    final TestModel model = new TestModel();
    final TestClock clock = new TestClock();
    final List<String> sent = new CopyOnWriteArrayList<>();
    final Tool mail = Tools.of("mail", "Send mail", Mail.class, Risk.CONFIRM, letter -> sent.add(letter.to()));
    private final List<Deskproof> desks = new ArrayList<>();

    @BeforeEach
    void makeFolders() throws IOException {
        root = root.toRealPath();
        work = Files.createDirectory(root.resolve("my work"));
        Files.createDirectory(root.resolve("home"));
    }

    @AfterEach
    void closeDesks() {
        desks.forEach(Deskproof::close);
    }

    /** Another desk on the same store, as another process would have. */
    Deskproof desk(Tool... tools) {
        return desk(builder(), tools);
    }

    Deskproof desk(Deskproof.Builder begun, Tool... tools) {
        Deskproof.Builder builder =
                begun.store(SqliteStore.open(root.resolve("data"))).model(model).tools(Tools.standard());
        List.of(tools).forEach(builder::tool);
        Deskproof desk = builder.build();
        desks.add(desk);
        return desk;
    }

    Deskproof.Builder builder() {
        return Deskproof.builder()
                .clock(clock)
                .environment(Map.of("HOME", root.resolve("home").toString(), "PATH", "/usr/local/bin:/usr/bin:/bin"));
    }

    interface Proposer {
        Proposal propose(Json.Obj arguments, ToolContext context) throws InterruptedException;
    }

    /** A tool that takes any arguments. */
    static Tool tool(String name, Proposer proposer) {
        return new Tool() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public ToolSpec spec(JsonCodec json) {
                return new ToolSpec(name, name, Json.object("type", "object"));
            }

            @Override
            public Proposal propose(Json.Obj arguments, ToolContext context) throws IOException {
                try {
                    return proposer.propose(arguments, context);
                } catch (InterruptedException e) {
                    throw new IOException(e);
                }
            }
        };
    }

    Task task() {
        return Task.in(work, "Do the job");
    }

    Path file(String name, String content) throws IOException {
        Files.createDirectories(work.resolve(name).getParent());
        return Files.writeString(work.resolve(name), content);
    }

    static <T> List<T> eventsOf(Run run, Class<T> kind) {
        return eventsOf(run).stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    static Outcome decide(Deskproof desk, Outcome waiting, Decision decision) throws InterruptedException {
        return desk.approvals()
                .decide(waiting.approval().orElseThrow().id(), decision, "ada")
                .await();
    }

    static List<RunEvent> eventsOf(Run run) {
        var events = new ArrayList<RunEvent>();
        try (Follower follower = run.follow(0)) {
            follower.drain(events::add);
        }
        return events;
    }
}
