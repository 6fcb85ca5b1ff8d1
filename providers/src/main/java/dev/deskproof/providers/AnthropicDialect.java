package dev.deskproof.providers;

import static java.util.Objects.requireNonNullElse;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.ToolSpec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes Anthropic Messages. */
final class AnthropicDialect implements Dialect {
    /** The version that compatible servers know too. */
    private static final String VERSION = "2023-06-01";

    private static final Pattern VERSIONED = Pattern.compile("/v\\d\\w*$");
    private static final Pattern CALL_ID = Pattern.compile("[a-zA-Z0-9_-]{1,64}");
    private static final String LIMIT = "max_tokens";
    private static final String CACHE_CONTROL = "cache_control";
    private static final Json EPHEMERAL = Json.object("type", "ephemeral");

    @Override
    public String name() {
        return "anthropic";
    }

    @Override
    public String path(String basePath) {
        return basePath + (VERSIONED.matcher(basePath).find() ? "" : "/v1") + "/messages";
    }

    @Override
    public Map<String, String> headers(String apiKey) {
        return apiKey.isEmpty()
                ? Map.of("anthropic-version", VERSION)
                : Map.of("anthropic-version", VERSION, "x-api-key", apiKey);
    }

    /** The marker on the system prompt lets new conversations share it and the tools. */
    @Override
    public Json.Obj head(String model, String system, List<ToolSpec> tools) {
        List<Json> declared = tools.stream().map(AnthropicDialect::tool).toList();
        return Json.object("model", model, "stream", true, "tools", declared.isEmpty() ? null : declared)
                .with(
                        "system",
                        system.isBlank() ? null : List.of(Jsons.textPart(system).with(CACHE_CONTROL, EPHEMERAL)));
    }

    private static Json tool(ToolSpec tool) {
        return Json.object(
                "name", tool.name(), "description", tool.description(), "input_schema", Jsons.schemaOf(tool));
    }

    @Override
    public List<Json> opening(String system) {
        return List.of();
    }

    @Override
    public Json user(String text, List<Image> images) {
        return message("user", blocks(text, images));
    }

    @Override
    public List<Json> exchange(Exchange exchange) {
        var results = new ArrayList<Json>();
        // Images follow the results: Anthropic refuses one inside a failure, and llama.cpp silently drops any there.
        var pictures = new ArrayList<Json>();
        for (Exchange.Call call : exchange.calls()) {
            results.add(toolResult(call));
            if (!call.result().images().isEmpty()) {
                pictures.addAll(blocks(call.caption(), call.result().images()));
            }
        }
        var messages = new ArrayList<>(List.of(message("assistant", assistantBlocks(exchange))));
        for (List<Json> blocks : List.of(results, pictures)) {
            if (!blocks.isEmpty()) {
                messages.add(message("user", blocks));
            }
        }
        return messages;
    }

    /** An original only marks where each call stood. The calls come from the reply, which may have lost them since. */
    private static List<Json> assistantBlocks(Exchange exchange) {
        var blocks = new ArrayList<Json>();
        Iterator<Exchange.Call> calls = exchange.calls().iterator();
        if (exchange.original().isNull()) {
            blocks.addAll(blocks(exchange.reply().text(), List.of()));
        }
        for (Json block : exchange.original().items()) {
            switch (block.get("type").text()) {
                case "text" -> blocks.addAll(blocks(block.get("text").text(), List.of()));
                case "tool_use" -> {
                    if (calls.hasNext()) {
                        blocks.add(toolUse(calls.next()));
                    }
                }
                default -> blocks.add(block);
            }
        }
        calls.forEachRemaining(call -> blocks.add(toolUse(call)));
        // Thinking that led to nothing was cut off, perhaps before its signature, and may not end a message.
        while (!blocks.isEmpty() && blocks.getLast().get("type").text().endsWith("thinking")) {
            blocks.removeLast();
        }
        return blocks.isEmpty() ? blocks(exchange.reply().text(), List.of()) : blocks;
    }

    private static Json toolUse(Exchange.Call call) {
        return Json.object("type", "tool_use", "id", call.id(), "name", call.name(), "input", call.input());
    }

    private static Json toolResult(Exchange.Call call) {
        String text = call.result().text();
        Json.Obj block = Json.object("type", "tool_result", "tool_use_id", call.id());
        if (call.result().failed()) {
            // A failure may not be empty.
            return block.with("content", text.isBlank() ? "The call failed." : text)
                    .with("is_error", true);
        }
        return text.isBlank() ? block : block.with("content", text);
    }

    private static List<Json> blocks(String text, List<Image> images) {
        var blocks = new ArrayList<Json>();
        if (!text.isBlank()) {
            blocks.add(Jsons.textPart(text));
        }
        for (Image image : images) {
            Json source = Json.object("type", "base64", "media_type", image.mediaType(), "data", image.base64());
            blocks.add(Json.object("type", "image", "source", source));
        }
        return blocks;
    }

    private static Json message(String role, List<Json> blocks) {
        return Json.object("role", role, "content", blocks);
    }

    @Override
    public boolean accepts(String callId) {
        return CALL_ID.matcher(callId).matches();
    }

    /** A marker at the top level follows the end of the conversation without changing any message. */
    @Override
    public Json.Obj options(ModelSettings settings) {
        int window = requireNonNullElse(settings.contextWindow(), Model.USUAL_WINDOW);
        int limit = requireNonNullElse(settings.maxOutputTokens(), OutputLimit.usual(window));
        return Json.object(LIMIT, limit, CACHE_CONTROL, EPHEMERAL);
    }

    @Override
    public Json.Obj amend(Json.Obj options, String complaint) {
        return complaint.contains(CACHE_CONTROL)
                ? options.with(CACHE_CONTROL, null)
                : OutputLimit.lowered(options, LIMIT, complaint);
    }

    @Override
    public boolean disownsReasoning(String complaint) {
        return isAboutThinking(complaint);
    }

    static boolean isAboutThinking(String complaint) {
        return complaint.contains("bound to a different conversation")
                || (complaint.contains("thinking")
                        && (complaint.contains("signature") || complaint.contains("cannot be modified")));
    }

    @Override
    public ReplyDecoder decoder(ReplyDraft draft, JsonCodec json) {
        return new AnthropicDecoder(draft, json);
    }
}
