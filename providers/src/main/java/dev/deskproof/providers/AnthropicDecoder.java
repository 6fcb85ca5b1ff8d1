package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.json.JsonException;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Usage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads an Anthropic Messages stream. */
final class AnthropicDecoder implements ReplyDecoder {
    private final ReplyDraft draft;
    private final JsonCodec json;
    private final List<Block> blocks = new ArrayList<>();
    private final Map<Long, Block> byIndex = new HashMap<>();
    private Usage usage = Usage.NONE;

    /** The body is the block's text, thinking or arguments. */
    private record Block(String type, Json start, StringBuilder body, StringBuilder signature) {}

    AnthropicDecoder(ReplyDraft draft, JsonCodec json) {
        this.draft = draft;
        this.json = json;
    }

    @Override
    public boolean accept(String data) throws ServerError {
        Json event = json.parse(data);
        if (!event.get("error").isNull()) {
            throw ServerError.inStream(event, json);
        }
        long index = event.get("index").longOr(0);
        switch (event.get("type").text()) {
            case "message_start" -> usage(event.get("message").get("usage"));
            case "content_block_start" -> open(index, event.get("content_block"));
            case "content_block_delta" -> extend(index, event.get("delta"));
            case "message_delta" -> {
                usage(event.get("usage"));
                stop(event.get("delta").get("stop_reason").text());
            }
            case "message_stop" -> {
                finish();
                return true;
            }
            // An error may come without its wrapper.
            default -> {
                if (event.get("type").text().endsWith("error")) {
                    throw ServerError.inStream(Json.object("error", event), json);
                }
            }
        }
        return false;
    }

    private void open(long index, Json start) {
        draft.countPart();
        var block = new Block(start.get("type").text(), start, new StringBuilder(), new StringBuilder());
        blocks.add(block);
        byIndex.put(index, block);
        // An empty opening is no token: hidden thinking may follow it for minutes.
        if (block.type().equals("text") || block.type().equals("thinking")) {
            extend(index, start);
        } else {
            draft.counted(json.write(start));
        }
    }

    private void extend(long index, Json delta) {
        Block block = byIndex.get(index);
        if (block == null) {
            throw new JsonException("A delta came before its block.", null);
        }
        String text = delta.get("text").text();
        String thinking = delta.get("thinking").text();
        draft.text(text);
        draft.reasoning(thinking);
        block.body()
                .append(text)
                .append(thinking)
                .append(draft.counted(delta.get("partial_json").text()));
        block.signature().append(draft.counted(delta.get("signature").text()));
    }

    /** Counts are running totals, and an event may leave any of them out. */
    private void usage(Json counts) {
        long uncached = counts.get("input_tokens").longOr(usage.input() - usage.cacheRead() - usage.cacheWrite());
        long read = counts.get("cache_read_input_tokens").longOr(usage.cacheRead());
        long written = counts.get("cache_creation_input_tokens").longOr(usage.cacheWrite());
        usage = new Usage(
                uncached + read + written,
                read,
                written,
                counts.get("output_tokens").longOr(usage.output()));
    }

    private void stop(String reason) throws ServerError {
        switch (reason) {
            case "max_tokens", "model_context_window_exceeded", "pause_turn" -> draft.ending(Message.Ending.TRUNCATED);
            case "refusal" -> draft.ending(Message.Ending.REFUSED);
            case "schema_enforcement_failed" -> throw ServerError.stoppedBy(reason, json);
            default -> {}
        }
    }

    private void finish() {
        var layout = new ArrayList<Json>();
        boolean thought = false;
        for (Block block : blocks) {
            Json start = block.start();
            String body = block.body().toString();
            thought |= block.type().endsWith("thinking");
            switch (block.type()) {
                case "text" -> layout.add(Jsons.textPart(body));
                case "thinking" ->
                    layout.add(Json.object(
                            "type",
                            "thinking",
                            "thinking",
                            body,
                            "signature",
                            block.signature().toString()));
                case "redacted_thinking" -> layout.add(start);
                case "tool_use" -> {
                    String arguments = body.isEmpty() ? Jsons.textOf(start.get("input"), json) : body;
                    draft.call(start.get("id").text(), start.get("name").text(), arguments);
                    layout.add(Json.object("type", "tool_use"));
                }
                default -> {}
            }
        }
        draft.usage(usage);
        if (thought) {
            draft.original(Json.of(layout));
        }
    }
}
