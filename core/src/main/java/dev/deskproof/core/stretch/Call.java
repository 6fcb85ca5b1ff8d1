package dev.deskproof.core.stretch;

import static java.util.Objects.requireNonNull;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.gate.Gate;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.output.Images;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.problem.DiskFullException;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.ticket.CheckResult;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.ToolResult;
import dev.deskproof.core.toolbox.AllowHostTool;
import dev.deskproof.core.toolbox.OwnTool;
import dev.deskproof.core.toolbox.Toolbox;
import java.util.ArrayList;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One effect on its way from the model's words, or the program's errand, to a stored result. */
final class Call {
    private final Effect effect;
    private final Bench.Context context;
    private final @Nullable Tool tool;
    private final @Nullable Proposal proposal;
    private final String fault;
    private Errand.@Nullable Report report;

    private Call(Effect effect, Bench.Context context, @Nullable Tool tool, @Nullable Proposal proposal, String fault) {
        this.effect = effect;
        this.context = context;
        this.tool = tool;
        this.proposal = proposal;
        this.fault = fault;
    }

    /** Asks the tool what the call would do. If it cannot say, the call fails without running. */
    static Call describe(Effect effect, Toolbox toolbox, Bench bench) {
        Bench.Context context = bench.contextFor(effect.id());
        return orFault(effect, context, () -> {
            Tool tool = toolbox.get(effect.tool(), bench.toolsGiven());
            Json.Obj arguments = toolbox.fit(tool, effect.arguments());
            return new Call(
                    effect.withArguments(arguments),
                    context,
                    tool,
                    masked(tool.propose(arguments, context), bench),
                    "");
        });
    }

    static Call describe(Effect effect, Errand errand) {
        Bench.Context context = errand.bench().contextFor(effect.id());
        return orFault(
                effect,
                context,
                () -> new Call(effect, context, null, masked(errand.proposer().propose(context), errand.bench()), ""));
    }

    private static Call orFault(Effect effect, Bench.Context context, Callable<Call> describing) {
        try {
            return describing.call();
        } catch (Exception | LinkageError | AssertionError failure) {
            return new Call(effect, context, null, null, context.capture().finish(explain(failure)));
        }
    }

    private static Proposal masked(Proposal proposal, Bench bench) {
        return new Proposal(
                proposal.action().showing(bench.masker().mask(proposal.action().diff())), proposal.work());
    }

    /** Whether it can neither change anything nor stop the run to ask. */
    boolean onlyReads() {
        return proposal != null
                && !reachesOut()
                && proposal.action().risk() == Risk.SAFE
                && !(tool instanceof OwnTool own && own.runsAlone());
    }

    boolean reachesOut() {
        return proposal != null && proposal.action().reach() != Action.Reach.NONE;
    }

    /** How it ended; empty unless it has. */
    Optional<Errand.Report> outcome() {
        return Optional.ofNullable(report);
    }

    Gate.Ruling submitTo(Gate gate, RunChange change, boolean usersOwn) {
        if (proposal == null) {
            change.settle(effect.in(Effect.State.FAILED), fault);
            report = new Errand.Report(CheckResult.Status.ERROR, fault);
            return new Gate.Ruling.Refused();
        }
        Gate.Ruling ruling = gate.judge(change, effect, proposal.action(), usersOwn);
        if (ruling instanceof Gate.Ruling.Refused) {
            report = new Errand.Report(CheckResult.Status.ERROR, Say.ERRAND_DENIED.with());
        }
        return ruling;
    }

    Callable<ToolResult> work(Progress.LiveSink sink) {
        context.showOutputIn(sink);
        return requireNonNull(proposal).work();
    }

    /** Prepares the result outside any transaction, and returns the step that stores it. */
    Consumer<RunChange> report(Gate.Ruling.Started started, Workers.Attempt<ToolResult> attempt) {
        return switch (attempt) {
            case Workers.Attempt.Returned<ToolResult>(var result) ->
                report(started, result, result.failed() ? CheckResult.Status.FAILED : CheckResult.Status.PASSED);
            case Workers.Attempt.Threw<ToolResult>(DiskFullException full) -> {
                Consumer<RunChange> failing =
                        report(started, ToolResult.failure(full.problem().cause()), CheckResult.Status.ERROR);
                report = null;
                yield failing.andThen(change -> change.moveTo(RunState.PAUSED, full.problem()));
            }
            case Workers.Attempt.Threw<ToolResult>(var failure) ->
                report(started, ToolResult.failure(explain(failure)), CheckResult.Status.ERROR);
            case Workers.Attempt.CutOff<ToolResult>(var began) -> {
                context.capture().finish("");
                yield began
                        ? leftToRecovery -> {}
                        : change -> change.record(started.effect().in(Effect.State.PROPOSED));
            }
        };
    }

    private Consumer<RunChange> report(Gate.Ruling.Started started, ToolResult result, CheckResult.Status status) {
        var parts = new ArrayList<String>();
        if (started.edited()) {
            parts.add(Say.EDITED.with(context.json().write(effect.arguments())));
        }
        parts.add(context.capture().finish(result.text()));
        var images = new ArrayList<Image>();
        for (Image image : result.images()) {
            try {
                images.add(Images.fit(image));
            } catch (ProblemException unfit) {
                parts.add("[" + unfit.problem() + "]");
            }
        }
        parts.removeIf(String::isEmpty);
        String text = parts.isEmpty() ? Say.OUTPUT_EMPTY.with() : String.join("\n", parts);
        report = new Errand.Report(status, parts.isEmpty() ? "" : text);
        return change -> {
            change.settle(
                    started.effect().in(result.failed() ? Effect.State.FAILED : Effect.State.SUCCEEDED), text, images);
            if (tool instanceof OwnTool own && !result.failed()) {
                own.apply(change, effect.arguments());
            }
            if (!result.refusedHosts().isEmpty()) {
                AllowHostTool.proposeFor(result.refusedHosts(), change, effect.errand());
            }
        };
    }

    private static String explain(Throwable failure) {
        return failure instanceof ProblemException expected
                ? expected.problem().toString()
                : "The tool failed: " + failure;
    }
}
