package dev.deskproof.providers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Key;
import dev.deskproof.core.model.ModelSettings;
import dev.deskproof.core.model.Protocol;
import dev.deskproof.core.problem.ProblemException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing here connects to anything. */
class ProvidersTest {
    @ParameterizedTest
    @CsvSource({
        "http://h.test:8080, http://h.test:8080/v1/chat/completions, http://h.test:8080/v1/messages",
        "HTTPS://H.test:443/v1//, https://h.test/v1/chat/completions, https://h.test/v1/messages",
        "https://h.test/openai/v1?k=1#x, https://h.test/openai/v1/chat/completions, https://h.test/openai/v1/messages",
        "https://h.test/v1/messages/, https://h.test/v1/chat/completions, https://h.test/v1/messages",
        "https://h.test/chat/completions, https://h.test/chat/completions, https://h.test/v1/messages",
        "https://me:pw@h.test/api, https://h.test/api/v1/chat/completions, https://h.test/api/v1/messages",
        "https://h.test/v1beta/x, https://h.test/v1beta/x/chat/completions, https://h.test/v1beta/x/v1/messages",
        "http://[::1]:80, http://[::1]/v1/chat/completions, http://[::1]/v1/messages"
    })
    void findsTheAddressOfACall(String base, String chat, String anthropic) {
        assertThat(Providers.openAiChat(base, "m", "").endpoint()).isEqualTo("m at " + chat);
        assertThat(Providers.anthropic(base, "m", "").endpoint()).isEqualTo("m at " + anthropic);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "localhost:8080",
                "ftp://h.test",
                "http://",
                "http://h.test:99999",
                "http://me:hunter2@h .test"
            })
    void refusesABadUrlWithoutRepeatingIt(String base) {
        assertThatThrownBy(() -> Providers.openAiChat(base, "m", ""))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("base URL")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void refusesSettingsThatCannotWork() {
        var good = ModelSettings.of("http://localhost", "m");
        List<ModelSettings> bad = List.of(
                good.withApiKey("hunter2\r\nX: y"),
                good.withContextWindow(0),
                good.withMaxOutputTokens(-1),
                good.withTimeouts(Duration.ZERO, Duration.ofSeconds(1)),
                ModelSettings.of("http://localhost", " "),
                ModelSettings.of("http://me:hunter2@localhost", "m").withApiKey("key"));

        assertThat(bad)
                .allSatisfy(settings -> assertThatThrownBy(() -> Providers.openAiChat(settings))
                        .isInstanceOf(ProblemException.class)
                        .hasMessageNotContaining("hunter2"));
    }

    @Test
    void namesItsSecrets() {
        assertThat(Providers.openAiChat("http://localhost", "m", "").secrets()).isEmpty();
        assertThat(Providers.anthropic("http://me:pw@localhost?api-version=1&api_key=q", "m", " key\n")
                        .secrets())
                .contains("key", "pw", "q")
                .doesNotContain("1");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost,60",
        "192.168.1.9,60",
        "172.20.0.2,60",
        "gpu-box,60",
        "pc.local,60",
        "[fd12::1],60",
        "api.example.com,10",
        "192.0.2.1,10"
    })
    void waitsLongerForANearbyServer(String host, int minutes) {
        var settings = ModelSettings.of("http://" + host, "m");

        assertThat(Deadlines.of(settings, Address.parse(settings.baseUrl(), path -> path))
                        .firstToken())
                .hasMinutes(minutes);
    }

    @Test
    void theModuleContributesEveryProtocol() {
        Set<Protocol> protocols = Guice.createInjector(new ProvidersModule()).getInstance(new Key<Set<Protocol>>() {});

        assertThat(protocols).map(Protocol::name).containsExactly("openai-chat", "anthropic");
    }
}
