package dev.deskproof.cli.view;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.core.Outcome;
import dev.deskproof.core.approval.Approval;
import dev.deskproof.core.approval.Rule;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.snapshot.FileChange;
import dev.deskproof.core.text.Labels;
import dev.deskproof.core.ticket.Ticket;
import java.time.Instant;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** The objects that {@code --json} prints. */
public final class JsonView {
    private JsonView() {}

    /** Prints one value on one line. */
    public static void print(Json value, JsonCodec json, Screen screen) {
        screen.printData(Controls.reveal(json.write(value)));
    }

    public static Json.Obj of(RunEvent event, @Nullable RunId run) {
        return switch (event) {
            case RunEvent.StateChanged(var standing) -> typed("state", run, of(standing));
            case RunEvent.MessageAdded(var id, var message) ->
                typed("message", run, Json.object("id", id.value(), "from", author(message), "text", message.text()));
            case RunEvent.MessageQueued(var message) -> typed("queued", run, of(message));
            case RunEvent.MessageTakenBack(var message) -> typed("taken_back", run, of(message));
            case RunEvent.EffectChanged(var effect, var result) ->
                typed("effect", run, of(effect).with("result", effect.result() == null ? null : result));
            case RunEvent.ApprovalAsked(var approval) -> typed("approval", run, of(approval));
            case RunEvent.ApprovalDecided(var approval) -> typed("decision", run, of(approval));
            case RunEvent.PlanChanged(var plan) -> typed("plan", run, Json.object("items", plan.toJson()));
            case RunEvent.ImagesWithheld(var reason) -> typed("images_withheld", run, Json.object("reason", reason));
            case RunEvent.HoldPlaced(var hold) -> typed("hold_placed", run, of(hold));
            case RunEvent.HoldLifted(var hold) -> typed("hold_lifted", run, of(hold));
            case RunEvent.RuleAdded(var rule) -> typed("rule_added", run, of(rule));
            case RunEvent.RuleRemoved(var rule) -> typed("rule_removed", run, of(rule));
            case RunEvent.WorkBegins(var terms) -> typed("work_begins", run, terms.toJson());
            case RunEvent.TicketChanged(var ticket) -> typed("ticket", run, Json.object("ticket", ticket.toJson()));
            case RunEvent.CheckRan(var result) -> typed("check", run, result.toJson());
            case RunEvent.Reviewed(var review) -> typed("review", run, review.toJson());
            case RunEvent.LedgerChanged(var entry) -> typed("requirement", run, entry.toJson());
            case RunEvent.FilesChanged(var count, var first) ->
                typed(
                        "files",
                        run,
                        Json.object(
                                "count",
                                count,
                                "first",
                                first.stream().map(FileChange::toJson).toList()));
            case RunEvent.Compacted(var before, var after) ->
                typed("compacted", run, Json.object("tokens_before", before, "tokens_after", after));
            case RunEvent.Delegated(var helper, var inner) ->
                typed("delegated", run, Json.object("event", of(inner, helper)));
            case RunEvent.TextArrived(var text) -> typed("text", run, Json.object("text", text));
            case RunEvent.ReasoningArrived(var text) -> typed("reasoning", run, Json.object("text", text));
            case RunEvent.OutputArrived(var text) -> typed("output", run, Json.object("text", text));
            case RunEvent.TextDiscarded() -> typed("text_discarded", run, Json.object());
        };
    }

    public static Json.Obj of(Outcome outcome) {
        Usage usage = outcome.usage();
        return typed(
                "result",
                outcome.run().id(),
                Json.object(
                        "state",
                        Labels.of(outcome.state()),
                        "verdict",
                        Labels.of(outcome.verdict()),
                        "text",
                        outcome.text(),
                        "job",
                        jobOf(outcome.run()),
                        "workspace",
                        outcome.run().workspace().toString(),
                        "files",
                        outcome.files().stream()
                                .map(net -> net.change().toJson())
                                .toList(),
                        "blocked",
                        outcome.blocked().stream().map(Ticket::toJson).toList(),
                        "cost",
                        outcome.spent().toJson(),
                        "problem",
                        outcome.problem().map(JsonView::of).orElse(null),
                        "approval",
                        outcome.approval().map(JsonView::of).orElse(null),
                        "usage",
                        Json.object(
                                "input_tokens",
                                usage.input(),
                                "cached_tokens",
                                usage.cacheRead(),
                                "output_tokens",
                                usage.output())));
    }

    public static Json.Obj of(RunRecord run) {
        return Json.object(
                "id",
                run.id().value(),
                "state",
                Labels.of(run.state()),
                "task",
                run.assignment().task(),
                "workspace",
                run.assignment().workspace().toString(),
                "conversation",
                run.conversation().value(),
                "job",
                jobOf(run),
                "works_for",
                run.above().isEmpty() ? null : run.lead().value(),
                "mode",
                Labels.of(run.profile().mode()),
                "endpoint",
                run.assignment().endpoint(),
                "created",
                run.created().toString());
    }

    public static Json.Obj of(Approval approval) {
        Approval.Resolution resolution = approval.resolution();
        return Json.object(
                "id", approval.id().value(),
                "run", approval.run().value(),
                "kind", Labels.of(approval.kind()),
                "tool", approval.tool(),
                "target", approval.action().target(),
                "risk", Labels.of(approval.action().risk()),
                "arguments", approval.arguments(),
                "asked", approval.asked().toString(),
                "status", ApprovalView.resolution(approval),
                "decided_by", resolution == null ? null : resolution.by());
    }

    public static Json.Obj of(Rule rule) {
        return Json.object(
                "id", rule.id().value(),
                "kind", Labels.of(rule.grant().kind()),
                "value", rule.grant().value(),
                "workspace", rule.workspace().toString(),
                "by", rule.by());
    }

    public static Json.Obj of(Hold hold) {
        return Json.object(
                "kind",
                Labels.of(hold.kind()),
                "on",
                scope(hold),
                "placed",
                hold.placed().toString());
    }

    public static Json.Obj of(QueuedMessage message) {
        return Json.object(
                "id", message.id().value(), "delivery", Labels.of(message.delivery()), "text", message.text());
    }

    /** What a hold is on, in words. */
    public static String scope(Hold hold) {
        return switch (hold.scope()) {
            case Hold.OnRun(var run) -> "run " + run;
            case Hold.OnConversation(var conversation) -> "conversation " + conversation;
            case Hold.OnJob(var job) -> "job " + job;
            case Hold.OnEverything() -> "everything";
        };
    }

    private static Json.Obj of(Effect effect) {
        Action action = effect.action();
        return Json.object(
                "id",
                effect.id().toString(),
                "tool",
                effect.tool(),
                "errand",
                effect.errand() ? true : null,
                "state",
                Labels.of(effect.state()),
                "target",
                effect.target(),
                "risk",
                action == null ? null : Labels.of(action.risk()),
                "allowed_by",
                effect.authority().isEmpty() ? null : effect.authority(),
                "arguments",
                effect.arguments());
    }

    private static Json.Obj of(Standing standing) {
        Problem reason = standing.reason();
        Instant wakeAt = standing.wakeAt();
        return Json.object(
                "state", Labels.of(standing.state()),
                "problem", reason == null ? null : of(reason),
                "wake_at", wakeAt == null ? null : wakeAt.toString());
    }

    private static Json.Obj of(Problem problem) {
        return Json.object("cause", problem.cause(), "remedy", problem.remedy());
    }

    private static @Nullable String jobOf(RunRecord run) {
        Post post = run.post();
        return post == null ? null : post.job().value();
    }

    private static String author(Message message) {
        return switch (message) {
            case Message.User _ -> "user";
            case Message.Reply _ -> "model";
            case Message.Notice _ -> "program";
            case Message.Result _ -> "tool";
        };
    }

    private static Json.Obj typed(String type, @Nullable RunId run, Json.Obj details) {
        var fields = new LinkedHashMap<>(Json.object("type", type, "run", run == null ? null : run.value())
                .fields());
        fields.putAll(details.fields());
        return new Json.Obj(fields);
    }
}
