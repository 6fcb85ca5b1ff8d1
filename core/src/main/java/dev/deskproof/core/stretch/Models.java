package dev.deskproof.core.stretch;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.model.Model;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.Protocol;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.settings.ResolvedSettings;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.text.Texts;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The model that the program was given or, failing that, those that the settings describe. */
public final class Models implements AutoCloseable {
    private static final String USUAL_PROTOCOL = "openai-chat";

    private record Key(String protocol, ModelSettings settings) {}

    private final @Nullable Model given;
    private final @Nullable Model reviewer;
    private final List<Protocol> protocols;
    private final Map<Key, Model> connected = new ConcurrentHashMap<>();

    public Models(@Nullable Model given, @Nullable Model reviewer, List<Protocol> protocols) {
        this.reviewer = reviewer;
        this.given = given;
        this.protocols = List.copyOf(protocols);
    }

    /** Reviews go to the maker's model where no other is set up. */
    Model choose(Supplier<ResolvedSettings> settings, String apiKey, boolean forReview) {
        if (forReview && reviewer != null) {
            return reviewer;
        }
        if (given != null) {
            return given;
        }
        if (protocols.isEmpty()) {
            throw new ProblemException("This desk has no model.", "Give the builder one with model(…).");
        }
        return connected.computeIfAbsent(
                keyFrom(settings.get(), apiKey, forReview),
                key -> protocol(key.protocol()).connect(key.settings()));
    }

    private static Key keyFrom(ResolvedSettings settings, String apiKey, boolean forReview) {
        Optional<String> baseUrl = settings.get(Setting.BASE_URL);
        Optional<String> model =
                settings.get(Setting.REVIEW_MODEL).filter(name -> forReview).or(() -> settings.get(Setting.MODEL));
        if (baseUrl.isEmpty() || model.isEmpty()) {
            String cause = baseUrl.isPresent()
                    ? "The model's name is not set."
                    : model.isPresent() ? "The model's address is not set." : "No model is set up.";
            throw new ProblemException(cause, Texts.of(Models.class, "set-up.txt"));
        }
        return new Key(
                settings.get(Setting.PROTOCOL).orElse(USUAL_PROTOCOL),
                new ModelSettings(
                        baseUrl.get(),
                        model.get(),
                        apiKey.strip(),
                        settings.get(Setting.CONTEXT_WINDOW).orElse(null),
                        settings.get(Setting.MAX_OUTPUT_TOKENS).orElse(null),
                        settings.get(Setting.FIRST_TOKEN_TIMEOUT).orElse(null),
                        settings.get(Setting.IDLE_TIMEOUT).orElse(null)));
    }

    /**
     * The protocol with this name.
     *
     * @throws ProblemException listing the choices, if there is none
     */
    public Protocol protocol(String name) {
        return protocols.stream()
                .filter(protocol -> protocol.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new ProblemException(
                        "There is no protocol \"" + name + "\".",
                        protocols.stream().map(Protocol::name).collect(joining(", ", "Choose from ", "."))));
    }

    @Override
    public void close() {
        Stream.concat(Stream.of(given, reviewer).filter(Objects::nonNull).distinct(), connected.values().stream())
                .forEach(Model::close);
    }
}
