package dev.deskproof.core.model;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Where a model is and how to treat it. What is {@code null} is left to the protocol.
 *
 * @param baseUrl with or without its version segment
 * @param apiKey empty if the server needs none
 * @param firstTokenTimeout how long a reply may take to begin
 * @param idleTimeout how long a reply may fall silent once begun
 */
public record ModelSettings(
        String baseUrl,
        String model,
        String apiKey,
        @Nullable Integer contextWindow,
        @Nullable Integer maxOutputTokens,
        @Nullable Duration firstTokenTimeout,
        @Nullable Duration idleTimeout) {

    public static ModelSettings of(String baseUrl, String model) {
        return new ModelSettings(baseUrl, model, "", null, null, null, null);
    }

    public ModelSettings withApiKey(String key) {
        return new ModelSettings(baseUrl, model, key, contextWindow, maxOutputTokens, firstTokenTimeout, idleTimeout);
    }

    public ModelSettings withContextWindow(int tokens) {
        return new ModelSettings(baseUrl, model, apiKey, tokens, maxOutputTokens, firstTokenTimeout, idleTimeout);
    }

    public ModelSettings withMaxOutputTokens(int tokens) {
        return new ModelSettings(baseUrl, model, apiKey, contextWindow, tokens, firstTokenTimeout, idleTimeout);
    }

    public ModelSettings withTimeouts(Duration firstToken, Duration idle) {
        return new ModelSettings(baseUrl, model, apiKey, contextWindow, maxOutputTokens, firstToken, idle);
    }

    /** Leaves out the key, and the address, which may hold one. */
    @Override
    public String toString() {
        return "ModelSettings[" + model + "]";
    }
}
