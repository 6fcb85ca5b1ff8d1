package dev.deskproof.persistence.format;

import dev.deskproof.core.budget.Overrun;
import dev.deskproof.core.check.Check;
import dev.deskproof.core.conversation.Briefed;
import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.hold.Hold;
import dev.deskproof.core.inbox.QueuedMessage;
import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.run.Assignment;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.ResultType;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunState;
import dev.deskproof.core.run.Standing;
import dev.deskproof.core.run.Wait;
import dev.deskproof.core.text.Labels;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The parts of a run, and what is queued for it or holds it. */
public final class RunFormat {
    private static final String RUN = "run:";
    private static final String JOB = "job:";
    private static final String CONVERSATION = "conversation:";

    private RunFormat() {}

    /** The workspace and the key are columns of their own. */
    public static Json write(Assignment assignment) {
        ResultType type = assignment.resultType();
        return Json.object(
                "task", assignment.task(),
                "caller", assignment.caller(),
                "result", type == null ? null : Json.object("class", type.className(), "schema", type.schema()),
                "endpoint", assignment.endpoint(),
                "tools", assignment.tools());
    }

    public static Json write(Standing standing) {
        Problem reason = standing.reason();
        Instant wakeAt = standing.wakeAt();
        Overrun overrun = standing.overrun();
        return Json.object(
                "state",
                Labels.of(standing.state()),
                "since",
                standing.since().toEpochMilli(),
                "reason",
                reason == null ? null : Json.object("cause", reason.cause(), "remedy", reason.remedy()),
                "wake",
                wakeAt == null ? null : wakeAt.toEpochMilli(),
                "failures",
                standing.failedAttempts(),
                "overrun",
                overrun == null ? null : overrun.toJson());
    }

    public static Json write(QueuedMessage message) {
        return Json.object(
                "id", message.id().value(), "text", message.text(), "delivery", Labels.of(message.delivery()));
    }

    public static Json write(Hold hold) {
        return Json.object(
                "scope",
                write(hold.scope()),
                "kind",
                Labels.of(hold.kind()),
                "placed",
                hold.placed().toEpochMilli());
    }

    public static Json write(Post post) {
        return Json.object(
                "ticket",
                post.ticket().toString(),
                "role",
                Labels.of(post.role()),
                "home",
                post.home().value(),
                "above",
                post.above().stream().map(RunId::value).toList());
    }

    public static Json write(Wait wait) {
        Check condition = wait.condition();
        return Json.object(
                "since",
                wait.since().toEpochMilli(),
                "until",
                wait.until().toEpochMilli(),
                "condition",
                condition == null ? null : condition.toJson(),
                "note",
                wait.note(),
                "after_answer",
                wait.afterAnswer());
    }

    public static Json write(Briefed briefed) {
        return Json.object("sections", briefed.sections(), "revised", briefed.revised());
    }

    public static String write(Hold.Scope scope) {
        return switch (scope) {
            case Hold.OnRun(var run) -> RUN + run;
            case Hold.OnConversation(var conversation) -> CONVERSATION + conversation;
            case Hold.OnJob(var job) -> JOB + job;
            case Hold.OnEverything() -> "everything";
        };
    }

    public static Assignment assignment(Path workspace, @Nullable String key, Json stored) {
        return new Assignment(
                workspace,
                stored.get("task").text(),
                key,
                texts(stored.get("caller")),
                stored.get("result") instanceof Json.Obj type
                        ? new ResultType(type.get("class").text(), type.get("schema"))
                        : null,
                stored.get("endpoint").text(),
                stored.get("tools").items().stream().map(Json::text).toList());
    }

    public static Standing standing(Json stored) {
        Json reason = stored.get("reason");
        return new Standing(
                Labels.parse(RunState.class, stored.get("state").text()),
                Instant.ofEpochMilli(stored.get("since").longOr(0)),
                reason.isNull()
                        ? null
                        : new Problem(
                                reason.get("cause").text(), reason.get("remedy").text()),
                stored.get("wake").isNull()
                        ? null
                        : Instant.ofEpochMilli(stored.get("wake").longOr(0)),
                (int) stored.get("failures").longOr(0),
                stored.get("overrun").orNull(Overrun::from));
    }

    public static QueuedMessage queuedMessage(Json stored) {
        return new QueuedMessage(
                new QueuedMessage.Id(stored.get("id").longOr(0)),
                stored.get("text").text(),
                Labels.parse(
                        QueuedMessage.Delivery.class, stored.get("delivery").text()),
                QueuedMessage.Kind.WORDS);
    }

    public static Hold hold(Json stored) {
        return hold(
                stored.get("scope").text(),
                stored.get("kind").text(),
                stored.get("placed").longOr(0));
    }

    public static Hold hold(String scope, String kind, long placed) {
        return new Hold(scope(scope), Labels.parse(Hold.Kind.class, kind), Instant.ofEpochMilli(placed));
    }

    public static Post post(Json stored) {
        return new Post(
                TicketId.parse(stored.get("ticket").text()),
                Labels.parse(Post.Role.class, stored.get("role").text()),
                new ConversationId(stored.get("home").text()),
                stored.get("above").each(run -> new RunId(run.text())));
    }

    public static Wait waiting(Json stored) {
        return new Wait(
                Instant.ofEpochMilli(stored.get("since").longOr(0)),
                Instant.ofEpochMilli(stored.get("until").longOr(0)),
                stored.get("condition").orNull(Check::from),
                stored.get("note").text(),
                stored.get("after_answer").isTrue());
    }

    public static Briefed briefed(Json stored) {
        return new Briefed(
                texts(stored.get("sections")),
                stored.get("revised").items().stream().map(Json::text).collect(Collectors.toSet()));
    }

    /** An object whose values are strings, in its order. */
    private static Map<String, String> texts(Json stored) {
        var texts = new LinkedHashMap<String, String>();
        stored.fields().forEach((name, value) -> texts.put(name, value.text()));
        return texts;
    }

    private static Hold.Scope scope(String stored) {
        if (stored.startsWith(RUN)) {
            return new Hold.OnRun(new RunId(stored.substring(RUN.length())));
        }
        if (stored.startsWith(JOB)) {
            return new Hold.OnJob(new JobId(stored.substring(JOB.length())));
        }
        return stored.startsWith(CONVERSATION)
                ? new Hold.OnConversation(new ConversationId(stored.substring(CONVERSATION.length())))
                : new Hold.OnEverything();
    }
}
