package dev.deskproof.core.stretch;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.effect.EffectId;
import dev.deskproof.core.gate.Gate;
import dev.deskproof.core.gate.Recovery;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.core.toolbox.AllowHostTool;
import dev.deskproof.core.toolbox.Toolbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/** Takes calls through the gate and runs them: reads side by side, changes one at a time and in order. */
public final class Calls {
    private static final int MOST_SIDE_BY_SIDE = 16;

    /** A call whose start is on disk. Only this class makes one, and only from the gate's ruling. */
    private record Admitted(Call call, Gate.Ruling.Started ruling) {}

    private final Toolbox toolbox;
    private final Progress progress;
    private final Workers workers;
    private final Bench bench;
    private final Tracking tracking;

    public Calls(Toolbox toolbox, Progress progress, Bench bench, Tracking tracking) {
        this.toolbox = toolbox;
        this.progress = progress;
        this.workers = progress.workers();
        this.bench = bench;
        this.tracking = tracking;
    }

    /** Stores a reply, and starts its first calls in the same transaction. */
    public void begin(Message.Reply reply) {
        var effects = new ArrayList<Effect>();
        for (ToolCall call : reply.calls()) {
            Toolbox.Intent intent = toolbox.interpret(call);
            effects.add(Effect.proposed(nextId(effects.size()), call.id(), intent.tool(), intent.arguments()));
        }
        step(describe(() -> describeNext(effects)), false, true, change -> {
            change.say(reply);
            effects.forEach(change::propose);
        });
    }

    /** Starts the next of the open calls, and says whether there was one. An open errand waits for whoever sent it. */
    public boolean carryOn() {
        if (progress.open().isEmpty()) {
            return false;
        }
        List<Effect> open = progress.open().stream()
                .filter(effect -> !effect.errand() || effect.tool().equals(AllowHostTool.NAME))
                .toList();
        if (!open.isEmpty()) {
            step(describe(() -> describeNext(open)), false, true, change -> {});
        }
        return !open.isEmpty();
    }

    /** Closes the open errands that nobody has come back for, and says whether there were any. */
    public boolean withdrawErrands() {
        boolean any = !progress.open().isEmpty();
        if (any) {
            progress.advance(change -> withdraw(change, change.open()));
        }
        return any;
    }

    /**
     * Runs an errand, or goes on with it if it is open.
     *
     * @return empty if it was cut off, or needs the user first; the caller sends it again when the run goes on
     */
    public Optional<Errand.Report> send(Errand errand) {
        Optional<Effect> open = progress.open().stream()
                .filter(effect -> effect.tool().equals(errand.name())
                        && effect.arguments().equals(errand.arguments()))
                .findFirst();
        Effect effect = open.orElseGet(() -> Effect.errand(nextId(0), errand.name(), errand.arguments()));
        List<Call> batch = describe(() -> List.of(Call.describe(effect, errand)));
        boolean whole = step(batch, errand.usersOwn(), errand.changesFiles(), change -> {
            if (open.isEmpty()) {
                withdraw(change, change.open());
                change.propose(effect);
            }
        });
        return whole && progress.open().isEmpty()
                ? batch.stream().findFirst().flatMap(Call::outcome)
                : Optional.empty();
    }

    private static void withdraw(RunChange change, List<Effect> errands) {
        errands.forEach(errand -> change.settle(errand.in(Effect.State.REFUSED), Say.ERRAND_WITHDRAWN.with()));
    }

    private EffectId nextId(int skipping) {
        return new EffectId(progress.run().id(), progress.lastEffect() + skipping + 1);
    }

    private List<Call> describe(Callable<List<Call>> describing) {
        Workers.Attempt<List<Call>> attempt = workers.run(List.of(describing)).getFirst();
        // A description that a stop cut short is no verdict on the call.
        boolean cutShort = workers.isCancelled();
        workers.reset();
        return switch (attempt) {
            case Workers.Attempt.Returned<List<Call>>(var calls) -> cutShort ? List.of() : calls;
            case Workers.Attempt.Threw<List<Call>>(var failure) -> throw new IllegalStateException(failure);
            case Workers.Attempt.CutOff<List<Call>> cutOff -> List.of();
        };
    }

    /** A call is described only once those before it have run, since they may change what it would do. */
    private List<Call> describeNext(List<Effect> open) {
        var batch = new ArrayList<Call>();
        for (Effect effect : open.subList(0, Math.min(open.size(), MOST_SIDE_BY_SIDE))) {
            Call call = Call.describe(effect, toolbox, bench);
            if (batch.isEmpty() || call.onlyReads()) {
                batch.add(call);
            }
            if (!call.onlyReads() || workers.isCancelled()) {
                break;
            }
        }
        return batch;
    }

    /** Says whether the calls were left to end by themselves. */
    private boolean step(List<Call> batch, boolean usersOwn, boolean tracked, Consumer<RunChange> first) {
        List<Admitted> admitted = progress.commit(change -> {
            first.accept(change);
            return change.obeyHold() || workers.isShutDown() ? List.of() : admit(batch, usersOwn, change);
        });
        return admitted.isEmpty() || perform(admitted, tracked);
    }

    private List<Admitted> admit(List<Call> batch, boolean usersOwn, RunChange change) {
        var admitted = new ArrayList<Admitted>();
        for (Call call : batch) {
            if (call.submitTo(bench.gate(), change, usersOwn) instanceof Gate.Ruling.Started started) {
                admitted.add(new Admitted(call, started));
            }
        }
        if (admitted.isEmpty()) {
            Checkpoint.pass(change);
        }
        return admitted;
    }

    private boolean perform(List<Admitted> admitted, boolean tracked) {
        if (tracked && admitted.getFirst().call().reachesOut()) {
            snapshotBefore(admitted.getFirst().ruling().effect());
        }
        List<Workers.Attempt<ToolResult>> attempts =
                workers.run(admitted.stream().map(this::workOf).toList());
        var reports = new ArrayList<Consumer<RunChange>>();
        for (int i = 0; i < admitted.size(); i++) {
            reports.add(admitted.get(i).call().report(admitted.get(i).ruling(), attempts.get(i)));
        }
        boolean whole = !workers.isCancelled();
        workers.reset();
        // Losing the outcome of what stayed in the workspace only makes it unknown, as a slightly earlier power cut
        // would.
        boolean synced = !whole
                || requireNonNull(admitted.getFirst().ruling().effect().action())
                                .reach()
                        == Action.Reach.OUTSIDE;
        return progress.commit(
                change -> {
                    reports.forEach(report -> report.accept(change));
                    Recovery.settleCutOff(change);
                    Checkpoint.pass(change);
                    if (change.run().state() == RunState.RUNNING
                            && change.open().stream().anyMatch(effect -> effect.state() == Effect.State.UNKNOWN)) {
                        change.moveTo(RunState.WAITING, null);
                    }
                    return whole;
                },
                synced);
    }

    private Callable<ToolResult> workOf(Admitted one) {
        Action action = requireNonNull(one.ruling().effect().action());
        Callable<ToolResult> work = one.call().work(progress.sink());
        return action.writesNamedFile() && action.reach() == Action.Reach.WORKSPACE
                ? tracking.watching(action.target().replaceFirst("^\\./", ""), work)
                : work;
    }

    /** A change that could not be undone does not run. */
    private void snapshotBefore(Effect started) {
        try {
            tracking.begin(started.id());
        } catch (ProblemException e) {
            progress.change(change -> change.record(started.in(Effect.State.PROPOSED)));
            throw e;
        }
    }
}
