package dev.deskproof.providers;

import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.Protocol;
import dev.deskproof.core.problem.ProblemException;
import java.util.List;

/**
 * Models behind the built-in protocols. Making one contacts nothing, and throws {@link ProblemException} if its settings
 * cannot work. A base URL may be given with or without its version segment.
 */
public final class Providers {
    private Providers() {}

    /** A model on any server that speaks OpenAI Chat Completions. */
    public static Model openAiChat(ModelSettings settings) {
        return new ChatDialect().connect(settings);
    }

    /** The same with default limits. The key is empty if the server needs none. */
    public static Model openAiChat(String baseUrl, String model, String apiKey) {
        return openAiChat(ModelSettings.of(baseUrl, model).withApiKey(apiKey));
    }

    /** A model on any server that speaks Anthropic Messages. */
    public static Model anthropic(ModelSettings settings) {
        return new AnthropicDialect().connect(settings);
    }

    /** The same with default limits. The key is empty if the server needs none. */
    public static Model anthropic(String baseUrl, String model, String apiKey) {
        return anthropic(ModelSettings.of(baseUrl, model).withApiKey(apiKey));
    }

    /** Every built-in protocol, for choosing one by name. */
    public static List<Protocol> protocols() {
        return List.of(new ChatDialect(), new AnthropicDialect());
    }
}
