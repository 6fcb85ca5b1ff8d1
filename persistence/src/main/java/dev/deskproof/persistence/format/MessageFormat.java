package dev.deskproof.persistence.format;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.text.Labels;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Messages, as a kind and a body. */
public final class MessageFormat {
    public static final String USER = "user";
    public static final String REPLY = "reply";

    private MessageFormat() {}

    public static String kindOf(Message message) {
        return switch (message) {
            case Message.User user -> USER;
            case Message.Notice notice -> "notice";
            case Message.Reply reply -> REPLY;
            case Message.Result result -> "result";
        };
    }

    public static Json write(Message message) {
        return switch (message) {
            case Message.User(var text, var images) -> Json.object("text", text, "images", write(images));
            case Message.Notice(var text) -> Json.object("text", text);
            case Message.Result(var callId, var text, var images, var failed) ->
                Json.object("call", callId, "text", text, "images", write(images), "failed", failed);
            case Message.Reply(var text, var reasoning, var calls, var ending, var usage, var original) ->
                Json.object(
                        "text",
                        text,
                        "reasoning",
                        reasoning,
                        "calls",
                        calls.stream().map(MessageFormat::write).toList(),
                        "ending",
                        Labels.of(ending),
                        "usage",
                        List.of(usage.input(), usage.cacheRead(), usage.cacheWrite(), usage.output()),
                        "original",
                        original == null
                                ? null
                                : Json.object("endpoint", original.endpoint(), "content", original.content()));
        };
    }

    public static Message read(String kind, Json body) {
        String text = body.get("text").text();
        return switch (kind) {
            case USER -> new Message.User(text, images(body));
            case "notice" -> new Message.Notice(text);
            case "result" ->
                new Message.Result(
                        body.get("call").text(),
                        text,
                        images(body),
                        body.get("failed").isTrue());
            case REPLY -> reply(body);
            default -> throw new IllegalStateException("Unknown kind of message: " + kind);
        };
    }

    private static Usage usage(Json counts) {
        return new Usage(
                counts.at(0).longOr(0),
                counts.at(1).longOr(0),
                counts.at(2).longOr(0),
                counts.at(3).longOr(0));
    }

    private static Message.Reply reply(Json body) {
        Json original = body.get("original");
        return new Message.Reply(
                body.get("text").text(),
                body.get("reasoning").text(),
                body.get("calls").items().stream()
                        .map(call -> new ToolCall(
                                call.get("id").text(),
                                call.get("name").text(),
                                call.get("arguments").text()))
                        .toList(),
                Labels.parse(Message.Ending.class, body.get("ending").text()),
                usage(body.get("usage")),
                original.isNull()
                        ? null
                        : new Message.Original(original.get("endpoint").text(), original.get("content")));
    }

    private static Json write(ToolCall call) {
        return Json.object("id", call.id(), "name", call.name(), "arguments", call.arguments());
    }

    private static @Nullable Json write(List<Image> images) {
        return images.isEmpty()
                ? null
                : Json.of(images.stream()
                        .map(image -> Json.object("type", image.mediaType(), "base64", image.base64()))
                        .toList());
    }

    private static List<Image> images(Json body) {
        return body.get("images").items().stream()
                .map(image ->
                        new Image(image.get("type").text(), image.get("base64").text()))
                .toList();
    }
}
