package dev.deskproof.core.loop;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.gate.Gate;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.core.toolbox.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Takes a reply's calls through the gate and runs them: reads side by side, changes one at a time and in order. */
final class Calls {
    private static final int MOST_SIDE_BY_SIDE = 16;

    /** A call whose start is on disk. Only this class makes one, and only from the gate's ruling. */
    private record Admitted(Call call, Gate.Ruling.Started ruling) {}

    private final Toolbox toolbox;
    private final Progress progress;
    private final Workers workers;
    private final Gate gate;
    private final Bench bench;

    Calls(Equipment equipment, Progress progress, Model model, RunScope scope, Workers workers) {
        this.toolbox = equipment.toolbox();
        this.progress = progress;
        this.workers = workers;
        this.gate = new Gate(equipment
                .store()
                .folders()
                .workspaceOf(progress.run().assignment().workspace()));
        this.bench = new Bench(equipment, progress, model, scope, gate);
    }

    /** Stores a reply, and starts its first calls in the same transaction. */
    void begin(Message.Reply reply) {
        var effects = new ArrayList<Effect>();
        for (ToolCall call : reply.calls()) {
            Toolbox.Intent intent = toolbox.interpret(call);
            var id = new EffectId(progress.run().id(), progress.lastEffect() + effects.size() + 1);
            effects.add(Effect.proposed(id, call.id(), intent.tool(), intent.arguments()));
        }
        step(effects, change -> {
            change.say(reply);
            effects.forEach(change::propose);
        });
    }

    /** Starts the next of the open calls. */
    void carryOn() {
        step(progress.open(), change -> {});
    }

    private void step(List<Effect> open, Consumer<RunChange> first) {
        Callable<List<Call>> describing = () -> describeNext(open);
        List<Call> batch = switch (workers.run(List.of(describing)).getFirst()) {
            case Workers.Attempt.Returned<List<Call>>(var calls) -> calls;
            case Workers.Attempt.Threw<List<Call>>(var failure) -> throw new IllegalStateException(failure);
            case Workers.Attempt.CutOff<List<Call>> cutOff -> List.of();
        };
        workers.reset();
        List<Admitted> admitted = progress.commit(change -> {
            first.accept(change);
            return change.obeyHold() || workers.isShutDown() ? List.of() : admit(batch, change);
        });
        if (!admitted.isEmpty()) {
            perform(admitted);
        }
    }

    /** A call is described only once those before it have run, since they may change what it would do. */
    private List<Call> describeNext(List<Effect> open) {
        var batch = new ArrayList<Call>();
        for (Effect effect : open.subList(0, Math.min(open.size(), MOST_SIDE_BY_SIDE))) {
            Call call = Call.describe(effect, toolbox, bench);
            if (workers.isCancelled()) {
                // A description that a stop cut short is no verdict on the call.
                return List.of();
            }
            if (batch.isEmpty() || call.onlyReads()) {
                batch.add(call);
            }
            if (!call.onlyReads()) {
                break;
            }
        }
        return batch;
    }

    private List<Admitted> admit(List<Call> batch, RunChange change) {
        var admitted = new ArrayList<Admitted>();
        for (Call call : batch) {
            if (call.submitTo(gate, change) instanceof Gate.Ruling.Started started) {
                admitted.add(new Admitted(call, started));
            }
        }
        if (admitted.isEmpty()) {
            Checkpoint.pass(change);
        }
        return admitted;
    }

    private void perform(List<Admitted> admitted) {
        List<Workers.Attempt<ToolResult>> attempts = workers.run(
                admitted.stream().map(one -> one.call().work(progress.sink())).toList());
        var reports = new ArrayList<Consumer<RunChange>>();
        for (int i = 0; i < admitted.size(); i++) {
            reports.add(admitted.get(i).call().report(admitted.get(i).ruling(), attempts.get(i)));
        }
        workers.reset();
        progress.change(change -> {
            reports.forEach(report -> report.accept(change));
            Recovery.settleCutOff(change);
            Checkpoint.pass(change);
            if (change.run().state() == RunState.RUNNING
                    && change.open().stream().anyMatch(effect -> effect.state() == Effect.State.UNKNOWN)) {
                change.moveTo(RunState.WAITING, null);
            }
        });
    }
}
