package dev.deskproof.persistence.format;

import dev.deskproof.core.approval.Decision;
import dev.deskproof.core.approval.Rule;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Profile;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.text.Labels;
import java.nio.file.Path;
import java.time.Instant;

/** Actions, profiles, decisions and rules. */
public final class PermissionFormat {
    private PermissionFormat() {}

    public static Json write(Action action) {
        return Json.object(
                "target", action.target(),
                "risk", Labels.of(action.risk()),
                "reach", Labels.of(action.reach()),
                "why", action.why(),
                "needs", action.needs().stream().map(PermissionFormat::write).toList(),
                "diff", action.diff());
    }

    public static Json write(Profile profile) {
        return Json.object(
                "mode", Labels.of(profile.mode()),
                "roots", profile.roots().stream().map(Path::toString).toList(),
                "hosts", profile.hosts().stream().map(Grant::value).toList());
    }

    public static Json write(Decision decision) {
        return switch (decision) {
            case Decision.Once() -> Json.object("kind", "once");
            case Decision.Always() -> Json.object("kind", "always");
            case Decision.Retry() -> Json.object("kind", "retry");
            case Decision.Edit(var arguments) -> Json.object("kind", "edit", "arguments", arguments);
            case Decision.Answer(var text) -> Json.object("kind", "answer", "text", text);
            case Decision.Deny(var reason) -> Json.object("kind", "deny", "text", reason);
        };
    }

    public static Json write(Rule rule) {
        return Json.object(
                "id", rule.id().value(),
                "workspace", rule.workspace().toString(),
                "grant", write(rule.grant()),
                "by", rule.by(),
                "created", rule.created().toEpochMilli());
    }

    private static Json write(Grant grant) {
        return Json.object("kind", Labels.of(grant.kind()), "value", grant.value());
    }

    public static Action action(Json stored) {
        return new Action(
                stored.get("target").text(),
                Labels.parse(Risk.class, stored.get("risk").text()),
                Labels.parse(Action.Reach.class, stored.get("reach").text()),
                stored.get("why").text(),
                stored.get("needs").items().stream()
                        .map(PermissionFormat::grant)
                        .toList(),
                stored.get("diff").text());
    }

    public static Profile profile(Json stored) {
        return new Profile(
                Labels.parse(Mode.class, stored.get("mode").text()),
                stored.get("roots").items().stream()
                        .map(root -> Path.of(root.text()))
                        .toList(),
                stored.get("hosts").items().stream()
                        .map(host -> new Grant(Grant.Kind.HOST, host.text()))
                        .toList());
    }

    public static Decision decision(Json stored) {
        return switch (stored.get("kind").text()) {
            case "once" -> Decision.once();
            case "always" -> Decision.always();
            case "retry" -> Decision.retry();
            case "edit" -> Decision.edit((Json.Obj) stored.get("arguments"));
            case "answer" -> Decision.answer(stored.get("text").text());
            case "deny" -> Decision.deny(stored.get("text").text());
            default -> throw new IllegalStateException("Unknown decision: " + stored.get("kind"));
        };
    }

    public static Rule rule(Json stored) {
        return new Rule(
                new Rule.Id(stored.get("id").longOr(0)),
                Path.of(stored.get("workspace").text()),
                grant(stored.get("grant")),
                stored.get("by").text(),
                Instant.ofEpochMilli(stored.get("created").longOr(0)));
    }

    private static Grant grant(Json stored) {
        return new Grant(
                Labels.parse(Grant.Kind.class, stored.get("kind").text()),
                stored.get("value").text());
    }
}
