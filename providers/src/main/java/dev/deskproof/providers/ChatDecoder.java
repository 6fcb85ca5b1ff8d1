package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Usage;
import java.util.List;

/** Reads a Chat Completions stream, in the many forms that compatible servers give it. */
final class ChatDecoder implements ReplyDecoder {
    private static final List<String> REASONING_FIELDS = List.of("reasoning_content", "reasoning");

    private final ReplyDraft draft;
    private final JsonCodec json;
    private final ThinkTags content;
    private final ChatCalls calls;
    private final ReasoningDetails details;
    private String reasoningField = "";

    ChatDecoder(ReplyDraft draft, JsonCodec json) {
        this.draft = draft;
        this.json = json;
        this.content = new ThinkTags(draft);
        this.calls = new ChatCalls(draft, json);
        this.details = new ReasoningDetails(draft, json);
    }

    @Override
    public boolean accept(String data) throws ServerError {
        if (data.strip().equals("[DONE]")) {
            finish();
            return true;
        }
        Json chunk = json.parse(data);
        Json choice = chunk.get("choices").at(0);
        if (!chunk.get("error").isNull()) {
            throw ServerError.inStream(chunk, json);
        }
        if (!choice.get("error").isNull()) {
            throw ServerError.inStream(choice, json);
        }
        delta(choice.get("delta"));
        usage(choice.get("usage"));
        usage(chunk.get("usage"));
        String reason = choice.get("finish_reason").text();
        switch (reason) {
            case "length", "model_length" -> draft.ending(Message.Ending.TRUNCATED);
            case "content_filter" -> draft.ending(Message.Ending.REFUSED);
            case "error", "abort", "network_error", "insufficient_system_resource" ->
                throw ServerError.stoppedBy(reason, json);
            default -> {}
        }
        return false;
    }

    private void delta(Json delta) {
        reasoning(delta);
        content.add(delta.get("content").text());
        for (Json part : delta.get("content").items()) {
            part.get("thinking")
                    .items()
                    .forEach(thought -> draft.reasoning(thought.get("text").text()));
            content.add(part.get("text").text());
        }
        String refusal = delta.get("refusal").text();
        if (!refusal.isEmpty()) {
            draft.text(refusal);
            draft.ending(Message.Ending.REFUSED);
        }
        for (Json fragment : delta.get("tool_calls").items()) {
            calls.add(fragment);
        }
    }

    /** A server may send the same thought in several fields; it is shown once. */
    private void reasoning(Json delta) {
        String readable = details.add(delta.get(ChatDialect.REASONING_DETAILS));
        for (String field : REASONING_FIELDS) {
            if (!delta.get(field).text().isEmpty()) {
                reasoningField = field;
                readable = delta.get(field).text();
                break;
            }
        }
        draft.reasoning(readable);
    }

    private void usage(Json usage) {
        if (usage.fields().isEmpty()) {
            return;
        }
        long input = usage.get("prompt_tokens").longOr(0);
        Json cache = usage.get("prompt_tokens_details");
        // Some servers leave reasoning out of completion_tokens, but never out of the total.
        long output = Math.max(
                usage.get("completion_tokens").longOr(0),
                usage.get("total_tokens").longOr(0) - input);
        draft.usage(new Usage(
                input,
                cache.get("cached_tokens")
                        .longOr(usage.get("prompt_cache_hit_tokens").longOr(0)),
                cache.get("cache_write_tokens").longOr(0),
                output));
    }

    private void finish() {
        content.finish();
        List<Json> extras = calls.finish();
        Json.Obj original =
                Json.object(ChatDialect.EXTRA_CONTENT, extras.stream().allMatch(Json::isNull) ? null : extras);
        List<Json> merged = details.merged();
        if (!merged.isEmpty()) {
            original = original.with(ChatDialect.REASONING_DETAILS, merged);
        } else if (!reasoningField.isEmpty()) {
            original = original.with(ChatDialect.REASONING_FIELD, reasoningField);
        }
        if (!original.fields().isEmpty()) {
            draft.original(original);
        }
    }
}
