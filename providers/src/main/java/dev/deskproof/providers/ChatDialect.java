package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes OpenAI Chat Completions. */
final class ChatDialect implements Dialect {
    /** In an original: the field under which the server sent the reply's reasoning, and so expects it back. */
    static final String REASONING_FIELD = "reasoning_field";

    static final String REASONING_DETAILS = "reasoning_details";

    /** On a call: what the server wants back with it, such as Gemini's signature. In an original, a list by call. */
    static final String EXTRA_CONTENT = "extra_content";

    private static final Pattern VERSIONED = Pattern.compile("/(v\\d\\w*|deployments)(/|$)");
    private static final int LONGEST_ID = 40;
    private static final String OLD_LIMIT = "max_tokens";
    private static final String NEW_LIMIT = "max_completion_tokens";
    private static final String STREAM_OPTIONS = "stream_options";

    @Override
    public String name() {
        return "openai-chat";
    }

    @Override
    public String path(String basePath) {
        return basePath + (VERSIONED.matcher(basePath).find() ? "" : "/v1") + "/chat/completions";
    }

    @Override
    public Map<String, String> headers(String apiKey) {
        return apiKey.isEmpty() ? Map.of() : Map.of("Authorization", "Bearer " + apiKey);
    }

    @Override
    public Json.Obj head(String model, String system, List<ToolSpec> tools) {
        List<Json> declared = tools.stream().map(ChatDialect::tool).toList();
        return Json.object("model", model, "stream", true, "tools", declared.isEmpty() ? null : declared);
    }

    private static Json tool(ToolSpec tool) {
        Json function =
                Json.object("name", tool.name(), "description", tool.description(), "parameters", Jsons.schemaOf(tool));
        return Json.object("type", "function", "function", function);
    }

    @Override
    public List<Json> opening(String system) {
        return system.isBlank() ? List.of() : List.of(Json.object("role", "system", "content", system));
    }

    @Override
    public Json user(String text, List<Image> images) {
        return Json.object("role", "user", "content", images.isEmpty() ? text : parts(text, images));
    }

    private static List<Json> parts(String text, List<Image> images) {
        var parts = new ArrayList<Json>();
        if (!text.isBlank()) {
            parts.add(Jsons.textPart(text));
        }
        for (Image image : images) {
            String url = "data:" + image.mediaType() + ";base64," + image.base64();
            parts.add(Json.object("type", "image_url", "image_url", Json.object("url", url)));
        }
        return parts;
    }

    @Override
    public List<Json> exchange(Exchange exchange) {
        var messages = new ArrayList<>(List.of(assistant(exchange)));
        // A tool message holds only text, and nothing may come between the results of one reply.
        var pictures = new ArrayList<Json>();
        for (Exchange.Call call : exchange.calls()) {
            Message.Result result = call.result();
            messages.add(Json.object("role", "tool", "tool_call_id", call.id(), "content", result.text()));
            if (!result.images().isEmpty()) {
                pictures.addAll(parts(call.caption(), result.images()));
            }
        }
        if (!pictures.isEmpty()) {
            messages.add(Json.object("role", "user", "content", pictures));
        }
        return messages;
    }

    private static Json assistant(Exchange exchange) {
        Json.Obj message =
                Json.object("role", "assistant", "content", exchange.reply().text());
        Json details = exchange.original().get(REASONING_DETAILS);
        String field = exchange.original().get(REASONING_FIELD).text();
        if (!details.isNull()) {
            message = message.with(REASONING_DETAILS, details);
        } else if (!field.isEmpty()) {
            message = message.with(field, exchange.reply().reasoning());
        }
        var calls = new ArrayList<Json>();
        for (Exchange.Call call : exchange.calls()) {
            Json function = Json.object("name", call.name(), "arguments", call.arguments());
            Json extra = exchange.original().get(EXTRA_CONTENT).at(calls.size());
            calls.add(Json.object(
                    "id",
                    call.id(),
                    "type",
                    "function",
                    "function",
                    function,
                    EXTRA_CONTENT,
                    extra.isNull() ? null : extra));
        }
        return calls.isEmpty() ? message : message.with("tool_calls", calls);
    }

    @Override
    public boolean accepts(String callId) {
        return !callId.isBlank() && callId.length() <= LONGEST_ID;
    }

    /** The older name for the limit goes first: servers that lack the newer one ignore it, and OpenAI's objects. */
    @Override
    public Json.Obj options(ModelSettings settings) {
        return Json.object(STREAM_OPTIONS, Json.object("include_usage", true), OLD_LIMIT, settings.maxOutputTokens());
    }

    @Override
    public Json.Obj amend(Json.Obj options, String complaint) {
        Json limit = options.get(OLD_LIMIT);
        if (complaint.contains(NEW_LIMIT) && !limit.isNull()) {
            return options.with(OLD_LIMIT, null).with(NEW_LIMIT, limit);
        }
        if (complaint.contains(STREAM_OPTIONS)) {
            return options.with(STREAM_OPTIONS, null);
        }
        return OutputLimit.lowered(options, limit.isNull() ? NEW_LIMIT : OLD_LIMIT, complaint);
    }

    /** Gateways pass on Anthropic's complaint. */
    @Override
    public boolean disownsReasoning(String complaint) {
        return AnthropicDialect.isAboutThinking(complaint);
    }

    @Override
    public ReplyDecoder decoder(ReplyDraft draft, JsonCodec json) {
        return new ChatDecoder(draft, json);
    }
}
