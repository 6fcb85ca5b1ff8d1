package dev.deskproof.providers;

import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.Protocol;
import dev.deskproof.core.model.ToolSpec;
import java.util.List;
import java.util.Map;

/**
 * What one protocol writes. A request's body is the {@link #head}, then a {@code messages} array that only grows, then
 * the {@link #options}. Implementations hold no state.
 */
interface Dialect extends Protocol {
    /** The path of a call, given the base URL's path without a final slash. */
    String path(String basePath);

    /** The key is empty if the server needs none. */
    Map<String, String> headers(String apiKey);

    /** The fields that stay the same throughout a conversation. */
    Json.Obj head(String model, String system, List<ToolSpec> tools);

    /** The messages that come before the conversation's own. */
    List<Json> opening(String system);

    /** Has text that is not blank, or images, or both. */
    Json user(String text, List<Image> images);

    /** The messages for a reply that has text or calls, and for its results. */
    List<Json> exchange(Exchange exchange);

    /** Whether servers take this as a call's id. */
    boolean accepts(String callId);

    /** The fields that a server may turn down without harm to the conversation. */
    Json.Obj options(ModelSettings settings);

    /** The options with whatever the server complained of put right; equal ones if it was about something else. */
    Json.Obj amend(Json.Obj options, String complaint);

    /** Whether the complaint is about replayed reasoning, so that the request would pass without it. */
    boolean disownsReasoning(String complaint);

    ReplyDecoder decoder(ReplyDraft draft, JsonCodec json);

    @Override
    default Model connect(ModelSettings settings) {
        return new StreamingModel(this, settings, new Watchdog(System::nanoTime));
    }
}
