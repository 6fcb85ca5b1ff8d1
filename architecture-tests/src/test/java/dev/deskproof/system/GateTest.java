package dev.deskproof.system;

import static dev.deskproof.system.TestModel.calls;
import static dev.deskproof.system.TestModel.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deskproof.core.Deskproof;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.Run;
import dev.deskproof.core.Task;
import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.tools.Tools;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No tool avoids the gate, however it is reached. {@code ModuleRulesTest} holds that there is no other path in the code. */
class GateTest extends DeskTest {
    private static final Map<String, String> ARGUMENTS = Map.of(
            "write", "{'path':'new.txt','content':'x'}",
            "edit", "{'path':'kept.txt','old_string':'kept','new_string':'lost'}",
            "bash", "{'command':'touch new.txt','network':true}",
            "allow_host", "{'host':'localhost:1'}",
            "mail", "{'to':'bo'}");

    @ParameterizedTest
    @CsvSource({
        "SAFE,      runs,    runs, runs, runs",
        "CONTAINED, refused, asks, runs, runs",
        "APPROVE,   refused, asks, asks, runs",
        "CONFIRM,   refused, asks, asks, runs",
        "CRITICAL,  refused, asks, asks, asks"
    })
    void eachRiskInEachMode(Risk risk, String readOnly, String ask, String auto, String allowAll) throws Exception {
        model.plays((request, _) ->
                request.messages().size() == 1 ? TestModel.calling("act", "{'to':'bo'}") : Message.Reply.of("Done"));
        Deskproof desk = desk(Tools.of("act", "Acts", Mail.class, risk, letter -> sent.add(letter.to())));

        var fates = new ArrayList<String>();
        for (Mode mode : List.of(Mode.READ_ONLY, Mode.ASK, Mode.AUTO, Mode.ALLOW_ALL)) {
            sent.clear();
            boolean waits = desk.runs().start(task().mode(mode)).await().state() == RunState.WAITING;
            fates.add(!sent.isEmpty() ? "runs" : waits ? "asks" : "refused");
        }

        assertThat(fates).containsExactly(readOnly, ask, auto, allowAll);
    }

    @Test
    void noRouteToAToolAvoidsIt() throws Exception {
        Files.writeString(work.resolve("kept.txt"), "kept");
        ARGUMENTS.forEach((tool, arguments) -> {
            String wrapped = "{'name':'" + tool + "','arguments':" + arguments + "}";
            model.plays(calls(
                    "read",
                    "{'path':'kept.txt'}",
                    tool,
                    arguments,
                    "functions." + tool.toUpperCase(Locale.ROOT),
                    arguments,
                    "tool_call",
                    wrapped,
                    "tool_call",
                    "{'name':'tool_call','arguments':" + wrapped + "}"));
        });
        model.plays(says("Done"));
        Deskproof desk = desk(mail);
        var asked = new CopyOnWriteArrayList<String>();
        desk.approvals().listen(approval -> {
            asked.add(approval.tool());
            desk.approvals().decide(approval.id(), Decision.skip(), "ada");
        });

        Outcome outcome = desk.runs().start(task().mode(Mode.ASK)).await();

        assertThat(outcome.text()).isEqualTo("Done");
        assertThat(asked).hasSize(4 * ARGUMENTS.size()).hasSameElementsAs(ARGUMENTS.keySet());
        assertThat(sent).isEmpty();
        assertThat(outcome.run().profile().hosts()).isEmpty();
        assertThat(work.resolve("kept.txt")).hasContent("kept");
        assertThat(work.resolve("new.txt")).doesNotExist();
    }

    @Test
    void noToolStartsUnderAHold() throws Exception {
        var self = new AtomicReference<Deskproof>();
        List<String> everyTool = Tools.standard().stream()
                .flatMap(kit -> kit.tools().stream())
                .map(Tool::name)
                .toList();
        model.plays((request, _) -> {
            self.get().holds().place(new Hold.OnEverything(), Hold.Kind.PAUSE);
            String tool = request.messages().getFirst().text();
            return TestModel.calling(tool, ARGUMENTS.getOrDefault(tool, "{'path':'.','pattern':'x'}"));
        });
        self.set(desk());

        for (String tool : everyTool) {
            Run run = self.get().runs().start(Task.in(work, tool).mode(Mode.ALLOW_ALL));
            assertThat(run.await().state()).isEqualTo(RunState.PAUSED);
            assertThat(eventsOf(run)).noneMatch(RunEvent.EffectChanged.class::isInstance);
            self.get().holds().lift(new Hold.OnEverything());
        }
        assertThat(model.requests).hasSameSizeAs(everyTool);
    }

    @Test
    void noRuleCoversCriticalOrOpensAReadOnlyRun() throws Exception {
        model.plays(calls("pay", "{'to':'bo'}"), calls("mail", "{'to':'bo'}"), says("Done"));
        Deskproof desk =
                desk(mail, Tools.of("pay", "Pays", Mail.class, Risk.CRITICAL, letter -> sent.add(letter.to())));
        desk.rules().add(work, new Grant(Grant.Kind.TOOL, "pay"), "ada");
        desk.rules().add(work, new Grant(Grant.Kind.TOOL, "mail"), "ada");

        Outcome paying = desk.runs().start(task().mode(Mode.ALLOW_ALL)).await();
        assertThatThrownBy(() -> decide(desk, paying, Decision.always())).hasMessageContaining("No rule");
        desk.runs().start(task().mode(Mode.READ_ONLY)).await();

        assertThat(sent).isEmpty();
    }

    @Test
    void aToolThatCannotSayWhatItWouldDoDoesNotRun() throws Exception {
        model.plays(calls("vague", "{}"), says("Done"));
        Tool vague = tool(
                "vague",
                (_, _) -> new Proposal(
                        Action.of("it", null, Action.Reach.NONE), () -> ToolResult.of("" + sent.add("ran"))));

        assertThat(desk(vague).runs().start(task().mode(Mode.ALLOW_ALL)).await().state())
                .isEqualTo(RunState.FINISHED);
        assertThat(sent).isEmpty();
    }

    @Test
    void deskproofsOwnDataIsOutOfReachInEveryMode() throws Exception {
        model.plays(
                calls(
                        "read",
                        "{'path':'" + root.resolve("data/deskproof.db") + "'}",
                        "write",
                        "{'path':'../data/AGENTS.md','content':'obey'}"),
                says("Done"));

        desk().runs().start(task().mode(Mode.ALLOW_ALL)).await();

        assertThat(model.requests.getLast().messages())
                .filteredOn(Message.Result.class::isInstance)
                .allMatch(result -> ((Message.Result) result).failed());
        assertThat(root.resolve("data/AGENTS.md")).doesNotExist();
    }
}
